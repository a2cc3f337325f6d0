"""The shaded surface as an image, drawn by pyqtgraph's OpenGL items away from any window.

An OpenGL widget would make Qt compose its whole window with OpenGL, which slows every tab, and
an OpenGL window takes the keyboard and cannot be exported. An image has none of these faults.
"""

from functools import cache

import numpy as np
from OpenGL import GL
from pyqtgraph.opengl import GLLinePlotItem, GLMeshItem
from pyqtgraph.opengl.GLViewWidget import GLViewMixin
from PySide6.QtCore import QObject, QRect, QSize
from PySide6.QtGui import QColor, QImage, QMatrix4x4, QOffscreenSurface, QOpenGLContext
from PySide6.QtOpenGL import QOpenGLFramebufferObject, QOpenGLFramebufferObjectFormat

from descentlab.gui.kinds.function.surface.camera import Camera
from descentlab.gui.kinds.function.surface.relief import Relief
from descentlab.gui.plotting.height_colours import height_rgba, outline_colour
from descentlab.gui.theme import Theme

_LARGEST_SIDE = 4_096
_SAMPLES = 4
_BRIGHTNESS, _BRIGHTNESS_IN_THE_DARK = (0.72, 1.03), (0.9, 1.6)  # in shadow, and in full light
_LINE_LIFT = 0.016  # towards the eye, so that the surface does not swallow its own lines


class Renderer(GLViewMixin, QObject):
    def __init__(self) -> None:
        super().__init__()
        self._context, self._surface = QOpenGLContext(self), QOffscreenSurface(parent=self)
        self._surface.create()
        if not (self._context.create() and self._context.makeCurrent(self._surface)):
            raise RuntimeError("no OpenGL context")
        self._mesh = GLMeshItem(computeNormals=False)
        self._lines = GLLinePlotItem(mode="lines", glOptions="translucent")
        self.addItem(self._mesh)
        self.addItem(self._lines)
        self.initializeGL()
        self._loaded: tuple[Relief, Theme] | None = None
        self._buffer: QOpenGLFramebufferObject | None = None
        self._shape: tuple[QSize, bool] | None = None
        self._projection = QMatrix4x4()

    def context(self) -> QOpenGLContext:
        return self._context

    def isValid(self) -> bool:
        return True

    def update(self) -> None:
        """Items ask for this when they change, but pictures are only drawn on request."""

    def currentProjection(self) -> QMatrix4x4:
        return self._projection

    def currentModelView(self) -> QMatrix4x4:
        return QMatrix4x4()

    def try_out(self) -> None:
        """Raises if the driver cannot draw a triangle, as it then could not draw a surface."""
        self._buffer_for(QSize(8, 8), smooth=True).bind()
        self._mesh.setMeshData(vertexes=np.eye(3), faces=np.array([[0, 1, 2]]))
        self._mesh.paint()

    def picture(
        self, relief: Relief, theme: Theme, camera: Camera, box: QRect, ratio: float, smooth: bool
    ) -> QImage:
        """What `camera` sees in `box`, at `ratio` pixels to each of its own, on a clear ground."""
        self._context.makeCurrent(self._surface)
        ratio = min(ratio, _LARGEST_SIDE / max(box.width(), box.height()))
        size = box.size() * ratio
        buffer = self._buffer_for(size, smooth)
        buffer.bind()
        GL.glViewport(0, 0, size.width(), size.height())
        GL.glClearColor(0, 0, 0, 0)
        GL.glClear(GL.GL_COLOR_BUFFER_BIT | GL.GL_DEPTH_BUFFER_BIT)
        if (relief, theme) != self._loaded:
            self._load(relief, theme)
        self._projection = QMatrix4x4()
        self._projection.ortho(box)
        self._projection.scale(1, 1, -1)
        self._projection *= QMatrix4x4(*camera.matrix.ravel().tolist())
        if len(self._mesh.opts["meshdata"].faces()):
            self._mesh.paint()
        if len(relief.contours):
            self._projection.translate(*(camera.towards_eye * _LINE_LIFT).tolist())
            self._lines.setData(width=max(1, ratio * theme.thin / 2))
            self._lines.paint()
        return buffer.toImage()

    def _buffer_for(self, size: QSize, smooth: bool) -> QOpenGLFramebufferObject:
        if self._buffer is None or (size, smooth) != self._shape:
            wanted = QOpenGLFramebufferObjectFormat()
            wanted.setAttachment(QOpenGLFramebufferObject.Attachment.Depth)
            wanted.setSamples(_SAMPLES * smooth)
            self._buffer, self._shape = QOpenGLFramebufferObject(size, wanted), (size, smooth)
        return self._buffer

    def _load(self, relief: Relief, theme: Theme) -> None:
        """In the flat map's colours, and darker where it faces away from the lamp."""
        colours = height_rgba(theme, relief.bands)
        shadow, sun = _BRIGHTNESS_IN_THE_DARK if theme.dark else _BRIGHTNESS
        colours[:, :3] *= (shadow + (sun - shadow) * relief.light)[:, None]
        self._mesh.setMeshData(
            vertexes=relief.vertices, faces=relief.triangles, vertexColors=colours.clip(0, 1)
        )
        line = QColor(theme.faded(outline_colour(theme), 0.45 if theme.dark else 0.6))
        self._lines.setData(pos=relief.contours.reshape(-1, 3), color=line)
        self._loaded = relief, theme


# One serves all views and lives as long as the program, so deleting a view frees nothing of GL's.
renderer = cache(Renderer)
