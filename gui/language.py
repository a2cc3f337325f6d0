"""Choosing the language of the interface."""

from functools import cache, lru_cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from descentlab.engine.core.files import RESOURCES
from descentlab.engine.core.text import use_translator

CONTEXT = "descentlab"
COMPILED = RESOURCES / "translations" / "zh_CN.qm"
LANGUAGES = {"en": "English", "zh_CN": "简体中文"}


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    """Ours, and Qt's own for its standard dialogs."""
    ours, qts = QTranslator(), QTranslator()
    ours.load(str(COMPILED))
    qts.load("qtbase_zh_CN", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qts


def use_language(language: str) -> None:
    """An empty `language` follows the system."""
    if not language:
        language = "zh_CN" if QLocale.system().language() == QLocale.Language.Chinese else "en"
    ours, qts = _translators()
    if language == "zh_CN":
        QCoreApplication.installTranslator(qts)
        use_translator(lru_cache(4_096)(lambda source: ours.translate(CONTEXT, source) or source))
    else:
        QCoreApplication.removeTranslator(qts)
        use_translator(str)
