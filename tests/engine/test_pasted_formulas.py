"""Formulas as people paste them: LaTeX, Python, MATLAB, and the names of their course."""

import numpy as np
import pytest
from numpy import cos, e, exp, log, pi, sin, sqrt

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.formula.names import GREEK
from descentlab.engine.formula.reader import read_formula

STANDARD = {
    "Ackley": (
        r"-20\exp \left[-0.2{\sqrt {0.5\left(x^{2}+y^{2}\right)}}\right]"
        r"-\exp \left[0.5\left(\cos 2\pi x+\cos 2\pi y\right)\right]+e+20",
        lambda x, y: (
            -20 * exp(-0.2 * sqrt(0.5 * (x * x + y * y)))
            - exp(0.5 * (cos(2 * pi * x) + cos(2 * pi * y)))
            + e
            + 20
        ),
    ),
    "Beale": (
        r"\left(1.5-x+xy\right)^{2}+\left(2.25-x+xy^{2}\right)^{2}+\left(2.625-x+xy^{3}\right)^{2}",
        lambda x, y: (
            (1.5 - x + x * y) ** 2 + (2.25 - x + x * y**2) ** 2 + (2.625 - x + x * y**3) ** 2
        ),
    ),
    "Goldstein-Price": (
        r"\left[1+\left(x+y+1\right)^{2}\left(19-14x+3x^{2}-14y+6xy+3y^{2}\right)\right]"
        r"\left[30+\left(2x-3y\right)^{2}\left(18-32x+12x^{2}+48y-36xy+27y^{2}\right)\right]",
        lambda x, y: (
            (1 + (x + y + 1) ** 2 * (19 - 14 * x + 3 * x * x - 14 * y + 6 * x * y + 3 * y * y))
            * (
                30
                + (2 * x - 3 * y) ** 2
                * (18 - 32 * x + 12 * x * x + 48 * y - 36 * x * y + 27 * y * y)
            )
        ),
    ),
    "Booth": (
        r"\left(x+2y-7\right)^{2}+\left(2x+y-5\right)^{2}",
        lambda x, y: (x + 2 * y - 7) ** 2 + (2 * x + y - 5) ** 2,
    ),
    "Bukin 6": (
        r"100{\sqrt {\left|y-0.01x^{2}\right|}}+0.01\left|x+10\right|.\quad ",
        lambda x, y: 100 * sqrt(abs(y - 0.01 * x * x)) + 0.01 * abs(x + 10),
    ),
    "Matyas": (
        r"0.26\left(x^{2}+y^{2}\right)-0.48xy",
        lambda x, y: 0.26 * (x * x + y * y) - 0.48 * x * y,
    ),
    "Levi 13": (
        r"\sin ^{2}3\pi x+\left(x-1\right)^{2}\left(1+\sin ^{2}3\pi y\right)"
        r"+\left(y-1\right)^{2}\left(1+\sin ^{2}2\pi y\right)",
        lambda x, y: (
            sin(3 * pi * x) ** 2
            + (x - 1) ** 2 * (1 + sin(3 * pi * y) ** 2)
            + (y - 1) ** 2 * (1 + sin(2 * pi * y) ** 2)
        ),
    ),
    "Himmelblau": (
        r"(x^{2}+y-11)^{2}+(x+y^{2}-7)^{2}.\quad ",
        lambda x, y: (x * x + y - 11) ** 2 + (x + y * y - 7) ** 2,
    ),
    "Three-hump camel": (
        r"2x^{2}-1.05x^{4}+{\frac {x^{6}}{6}}+xy+y^{2}",
        lambda x, y: 2 * x * x - 1.05 * x**4 + x**6 / 6 + x * y + y * y,
    ),
    "Six-hump camel": (
        r"\left(4-2.1x^{2}+{\frac {x^{4}}{3}}\right)x^{2}+xy+(-4+4y^{2})y^{2}",
        lambda x, y: (4 - 2.1 * x * x + x**4 / 3) * x * x + x * y + (-4 + 4 * y * y) * y * y,
    ),
    "Easom": (
        r"-\cos \left(x\right)\cos \left(y\right)\exp \left(-\left(\left(x-\pi \right)^{2}"
        r"+\left(y-\pi \right)^{2}\right)\right)",
        lambda x, y: -cos(x) * cos(y) * exp(-((x - pi) ** 2 + (y - pi) ** 2)),
    ),
    "Cross-in-tray": (
        r"-0.0001\left[\left|\sin x\sin y\exp \left(\left|100-{\frac {\sqrt {x^{2}+y^{2}}}"
        r"{\pi }}\right|\right)\right|+1\right]^{0.1}",
        lambda x, y: (
            -0.0001 * (abs(sin(x) * sin(y) * exp(abs(100 - sqrt(x * x + y * y) / pi))) + 1) ** 0.1
        ),
    ),
    "Eggholder": (
        r"-\left(y+47\right)\sin {\sqrt {\left|{\frac {x}{2}}+\left(y+47\right)\right|}}"
        r"-x\sin {\sqrt {\left|x-\left(y+47\right)\right|}}",
        lambda x, y: -(y + 47) * sin(sqrt(abs(x / 2 + y + 47))) - x * sin(sqrt(abs(x - y - 47))),
    ),
    "Holder table": (
        r"-\left|\sin x\cos y\exp \left(\left|1-{\frac {\sqrt {x^{2}+y^{2}}}{\pi }}"
        r"\right|\right)\right|",
        lambda x, y: -abs(sin(x) * cos(y) * exp(abs(1 - sqrt(x * x + y * y) / pi))),
    ),
    "McCormick": (
        r"\sin \left(x+y\right)+\left(x-y\right)^{2}-1.5x+2.5y+1",
        lambda x, y: sin(x + y) + (x - y) ** 2 - 1.5 * x + 2.5 * y + 1,
    ),
    "Schaffer 2": (
        r"0.5+{\frac {\sin ^{2}\left(x^{2}-y^{2}\right)-0.5}"
        r"{\left[1+0.001\left(x^{2}+y^{2}\right)\right]^{2}}}",
        lambda x, y: 0.5 + (sin(x * x - y * y) ** 2 - 0.5) / (1 + 0.001 * (x * x + y * y)) ** 2,
    ),
    "Schaffer 4": (
        r"0.5+{\frac {\cos ^{2}\left[\sin \left(\left|x^{2}-y^{2}\right|\right)\right]-0.5}"
        r"{\left[1+0.001\left(x^{2}+y^{2}\right)\right]^{2}}}",
        lambda x, y: (
            0.5 + (cos(sin(abs(x * x - y * y))) ** 2 - 0.5) / (1 + 0.001 * (x * x + y * y)) ** 2
        ),
    ),
    "Rosenbrock": (
        r"(1-x)^{2}+100(y-x^{2})^{2}",
        lambda x, y: (1 - x) ** 2 + 100 * (y - x * x) ** 2,
    ),
    "Rastrigin": (
        r"20+x^{2}-10\cos(2\pi x)+y^{2}-10\cos(2\pi y)",
        lambda x, y: 20 + x * x - 10 * cos(2 * pi * x) + y * y - 10 * cos(2 * pi * y),
    ),
    "Styblinski-Tang": (
        r"{\frac {x^{4}-16x^{2}+5x+y^{4}-16y^{2}+5y}{2}}",
        lambda x, y: (x**4 - 16 * x * x + 5 * x + y**4 - 16 * y * y + 5 * y) / 2,
    ),
    "Griewank": (
        r"1+{\frac {1}{4000}}(x^{2}+y^{2})-\cos x\cos {\frac {y}{\sqrt {2}}}",
        lambda x, y: 1 + (x * x + y * y) / 4000 - cos(x) * cos(y / sqrt(2)),
    ),
    "Mishra's bird": (
        r"\sin(y)e^{\left[(1-\cos x)^{2}\right]}+\cos(x)e^{\left[(1-\sin y)^{2}\right]}"
        r"+(x-y)^{2}",
        lambda x, y: (
            sin(y) * exp((1 - cos(x)) ** 2) + cos(x) * exp((1 - sin(y)) ** 2) + (x - y) ** 2
        ),
    ),
    "Townsend": (
        r"-[\cos((x-0.1)y)]^{2}-x\sin(3x+y)",
        lambda x, y: -(cos((x - 0.1) * y) ** 2) - x * sin(3 * x + y),
    ),
    "Branin": (
        r"\left(y-{\frac {5.1}{4\pi ^{2}}}x^{2}+{\frac {5}{\pi }}x-6\right)^{2}"
        r"+10\left(1-{\frac {1}{8\pi }}\right)\cos x+10",
        lambda x, y: (
            (y - 5.1 / (4 * pi**2) * x * x + 5 / pi * x - 6) ** 2
            + 10 * (1 - 1 / (8 * pi)) * cos(x)
            + 10
        ),
    ),
    "Drop-wave": (
        r"-{\frac {1+\cos \left(12{\sqrt {x^{2}+y^{2}}}\right)}{0.5(x^{2}+y^{2})+2}}",
        lambda x, y: -(1 + cos(12 * sqrt(x * x + y * y))) / (0.5 * (x * x + y * y) + 2),
    ),
    "Bohachevsky": (
        r"x^{2}+2y^{2}-0.3\cos 3\pi x-0.4\cos 4\pi y+0.7",
        lambda x, y: x * x + 2 * y * y - 0.3 * cos(3 * pi * x) - 0.4 * cos(4 * pi * y) + 0.7,
    ),
    "Schwefel": (
        r"418.9829\times 2-x\sin {\sqrt {|x|}}-y\sin {\sqrt {|y|}}",
        lambda x, y: 837.9658 - x * sin(sqrt(abs(x))) - y * sin(sqrt(abs(y))),
    ),
    "Keane": (
        r"-{\frac {\sin ^{2}(x-y)\sin ^{2}(x+y)}{\sqrt {x^{2}+y^{2}}}}",
        lambda x, y: -(sin(x - y) ** 2) * sin(x + y) ** 2 / sqrt(x * x + y * y),
    ),
}


@pytest.mark.parametrize("name", STANDARD)
def test_standard_functions_as_wikipedia_gives_them(name):
    latex, plain = STANDARD[name]
    landscape = read_formula(rf"{{\displaystyle f(x,y)={latex}}}", 1.0)
    x, y = np.random.default_rng(1).uniform(-4, 4, (2, 50))
    np.testing.assert_allclose(landscape.value(x, y), plain(x, y), rtol=1e-10)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x[0]**2 - 6*x[0] + 1", -7),
        ("g = @(x) x.^2 + 1", 5),
        (r"\sqrt[3]{-4x}", -2),
        (r"\sqrt[5]{-16x} + \sqrt[4]{8x}", 0),
        (r"\frac{x^{2}}{4}+\sin\left(2x\right)", 1 + sin(4)),
        (r"$x \cdot \exp x$.", 2 * exp(2)),
        (r"\[ y = \frac12 x + \frac1x + \sqrt2x \]", 1.5 + 2 * sqrt(2)),
        (r"f\left(x\right)=\operatorname{abs}\left(1-x\right)\mathrm{e}^{x}", exp(2)),
        (r"\left|x\left|1-x\right|-x^3\right|", 6),
        (r"\sin x^2 \cos 3x \cdot x", sin(4) * cos(6) * 2),
        (r"\cos {\frac {\pi }{2}}x", -1),
        (r"\cos 2\pi(x+1)", 1),
        (r"\log_{2} 4x + \log_{10}\left(50x\right) + \ln 3 \cdot x", 5 + 2 * log(3)),
        (r"\max\{0, 1-x\} + 1/\frac{1}{x}", 2),
        ("np.exp(-x**2) + math.sin(x) * np.pi;", exp(-4) + sin(2) * pi),
        ("f = lambda x: pow(x, 3)  # a cubic", 8),
        ("def loss(w): return np.maximum(w, 3) + np.square(w)", 7),
        ("sigmoid(x) + relu(x) + relu(-x).", 1 / (1 + exp(-2)) + 2),
        ("sigmoid(x) = 1/(1 + e^-x)", 1 / (1 + exp(-2))),
        ("y = hypot(x, 1.5); % a comment", 2.5),
        ("x log2 + x ln3sin(x)", 2 * log(2) + 2 * log(3) * sin(2)),
        ("t(1-t) + tsin(t)", -2 + 2 * sin(2)),
        ("etan(x) + x(3) + 0。5X", e * np.tan(2) + 7),
    ],
)
def test_reading_at_two(text, expected):
    assert read_formula(text, 1.0).value(np.float64(2)) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "variables", "at_2_3"),
    [
        ("J(θ) = (θ-5)^2", "θ", 9),
        ("J(w,b) = w - b", "w b", -1),
        ("J(b,w) = w - b", "b w", 1),
        ("f(y, x) = x - y", "x y", -1),
        ("f(x2, x1) = x1 - x2", "x1 x2", -1),
        ("F(x) = x1^2 + 9*x2^2", "x1 x2", 85),
        ("lambda v: v[1] - v[0]", "v0 v1", 1),
        ("x[2] - x[1]", "x1 x2", 1),
        ("@(x) x(2) - x(1)^2", "x1 x2", -1),
        ("theta1 - theta0", "θ0 θ1", 1),
        (r"J(\boldsymbol{\theta}) = \theta_{1} - \theta_0", "θ0 θ1", 1),
        ("b^2 + ab", "a b", 15),
        ("t - x", "x t", 1),
        ("lambda^2", "λ", 4),
    ],
)
def test_variables_and_their_order(text, variables, at_2_3):
    landscape = read_formula(text, 1.0)
    assert landscape.variables == tuple(variables.split())
    assert landscape.value(*np.array([2.0, 3.0])[: len(landscape.variables)]) == at_2_3


@pytest.mark.filterwarnings("ignore:path is deprecated")  # by ziamath, as it loads its font
@pytest.mark.parametrize("name", GREEK)
def test_a_greek_name_is_typeset_as_its_letter(name):
    import unicodedata

    import ziamath

    drawn = "".join(ziamath.Latex(read_formula(f"{name}1", 1.0).tex).mathml.itertext())
    assert unicodedata.normalize("NFKC", drawn) == GREEK[name] + "1"


@pytest.mark.parametrize(
    ("text", "marked", "words"),
    [
        ("erf(x)", "erf", "not known"),
        ("g(x) + 1", "g", "not known"),
        ("gamma(x)", "gamma", "not known"),
        ("sinc(x)", "sinc", "not known"),
        ("np.log1p(x)", "log1p", "not known"),
        ("np.linalg.norm(x)", "linalg", "not known"),
        ("rate^2", "rate", "not known"),
        ("lambda lr: lr**2", "lr", "not known"),
        ("x[i]**2", "i", "not known"),
        ("x_i^2", "_", "index"),
        ("f^2", "f", "own name"),
        ("a x^2 + b", "b", "two variables"),
        ("x2 + y2", "y2", "mixed"),
        ("A + a", "a", "mixed"),
        ("w^T w", "^T", "another way"),
        (r"\frac{d}{dx} x^2", "d}{dx", "another way"),
        ("x!", "!", "another way"),
        ("x % 2", "%", "another way"),
        ("math.log(x, 2)", "log(x, 2)", "base"),
        ("pow(x)", "pow(x)", "two values"),
        (r"\sum_{i=1}^n x_i", r"\sum", "terms"),
        (r"\Delta x", r"\Delta", "another way"),
        (r"\frac{x}", r"\frac", "braces"),
        (r"\sin x/2", r"\sin x/", "brackets"),
        (r"\sin x e^{x}", r"\sin x e", "brackets"),
        (r"\sin x\,y", r"\sin x\,y", "brackets"),
        (r"\cos 2\pi\cdot x", r"\cos 2\pi\cdot", "brackets"),
    ],
)
def test_what_cannot_be_read_as_meant_is_marked(text, marked, words):
    with pytest.raises(FormulaError, match=words) as caught:
        read_formula(text, 1.0)
    assert text[caught.value.start : caught.value.end] == marked


def test_nested_odd_roots_are_refused_before_they_double():
    with pytest.raises(FormulaError, match="nests"):
        read_formula(r"\sqrt[5]{" * 15 + "x" + "}" * 15, 1.0)
