"""How typed formulas are read, and what is refused."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from descentlab.engine.core.errors import FormulaError
from descentlab.engine.formula import reader
from descentlab.engine.formula.landscape import WORKED_EXAMPLE, landscape_of
from descentlab.engine.formula.reader import read_formula
from descentlab.engine.formula.tree import FUNCTIONS


def at(text, *point, k=1.0):
    landscape = read_formula(text, k)
    arguments = [np.float64(number) for number in point]
    with np.errstate(all="ignore"):
        return landscape.value(*arguments), landscape.gradient(*arguments)


@pytest.mark.parametrize(
    "text",
    [
        WORKED_EXAMPLE,
        "y = 0.4*x.^2+3*exp(-(x+2).^2)",
        "0.4x² + 3e^(−(x+2)²)",
        "ｆ（ｘ）＝０.４ｘ**2＋3EXP（-［x+2］^2）",
    ],
)
def test_typed_worked_example_equals_the_written_out_one(text):
    typed, written = read_formula(text, 1.0), landscape_of(WORKED_EXAMPLE, 1.0)
    x = np.linspace(-8, 8, 321)
    np.testing.assert_array_equal(typed.value(x), written.value(x))
    np.testing.assert_allclose(typed.gradient(x), written.gradient(x), rtol=1e-15)
    for field in ("variables", "tex", "gradient_tex", "curvatures"):
        assert getattr(typed, field) == getattr(written, field)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("e^(-x^2)", math.exp(-4)),
        ("-x^2", -4),
        ("2^-x", 0.25),
        ("2^3^x", 512),
        ("2e3x", 4000),
        ("2e-3x", 0.004),
        ("2e^x", 2 * math.e**2),
        ("2e-x", 2 * math.e - 2),
        ("e^x²", math.exp(4)),
        ("x⁻¹ + x¹⁰", 1024.5),
        ("1./x.*3", 1.5),
        ("x^1/2", 1),
        ("(1/2)x", 1),
        ("8/x/2", 2),
        ("1-x-3", -4),
        (".5x × 3 ÷ 2", 1.5),
        ("2πx", 4 * math.pi),
        ("xsin(x)", 2 * math.sin(2)),
        ("sin x cos x", math.sin(2) * math.cos(2)),
        ("sin^2(x)", math.sin(2) ** 2),
        ("sin²x", math.sin(2) ** 2),
        ("sin(x)^2", math.sin(2) ** 2),
        ("log(x)", math.log(2)),
        ("ln|1-2x|", math.log(3)),
        ("log2(4x) + log₁₀(50x)", 5),
        ("||x|-5|", 3),
        ("|x|x|1-x|", 4),
        ("√x", math.sqrt(2)),
        ("max(1, x, 0) + min(x, -1)", 1),
        ("0.12345678901234568x", 2 * 0.12345678901234568),
    ],
)
def test_reading_at_two(text, expected):
    assert at(text, 2)[0] == pytest.approx(expected, rel=1e-15, abs=0)


@pytest.mark.parametrize(
    ("text", "point", "expected"),
    [
        ("x(1+x)", (2,), (5,)),
        ("x1^2+25*x2^2", (1, 2), (2, 100)),
        ("abs(x)+y", (-2, 0), (-1, 1)),
        ("abs(x)+y", (0, 0), (0, 1)),
        ("|x|^1.5", (0,), (0,)),
        ("x^2y", (3, 2), (12, 9)),
        ("max(x, y)", (1, 2), (0, 1)),
        ("min(x, y)", (1, 1), (0.5, 0.5)),
        ("x sign(x)", (-3,), (-1,)),
        ("1.5(x - 0.1)^2", (0.1,), (0,)),
        ("pi x + e y", (0, 0), (math.pi, math.e)),
        ("x/3 + 0.12345678901234568y", (0, 0), (1 / 3, 0.12345678901234568)),
        ("tanh(x)", (1000,), (0,)),
    ],
)
def test_exact_gradients(text, point, expected):
    assert at(text, *point)[1] == expected


@pytest.mark.parametrize(
    ("text", "variables"),
    [
        ("x1^2+25*x2^2", ("x1", "x2")),
        ("w₂ + w_1", ("w1", "w2")),
        ("y + x - y", ("x", "y")),
        ("y = x^2", ("x",)),
        ("y^2", ("y",)),
        ("x2", ("x2",)),
        ("J(w) = w^2", ("w",)),
        ("f(x, y) = y^2", ("x", "y")),
    ],
)
def test_variables_are_counted_as_typed(text, variables):
    assert read_formula(text, 1.0).variables == variables


@pytest.mark.parametrize(
    ("text", "outside"),
    [
        ("log(x)", -1),
        ("sqrt(x)^2", -1),
        ("x/x", 0),
        ("exp(ln(x))", -1),
        ("exp(ln(x))", 0),
        ("1/(1/x)", 0),
        ("exp(-1/x^2)", 0),
        ("min(x^-1, 1)", 0),
        ("ln(x)^0", -1),
        ("x + ln(x) - ln(x)", -1),
        ("x^(1/3)", -8),
        ("(-2)^x", 0.5),
        ("asin(x)", 2),
    ],
)
def test_outside_the_typed_domain_nothing_is_finite(text, outside):
    value, (slope,) = at(text, outside)
    assert isinstance(value, np.float64)
    assert not np.isfinite(value)
    assert not np.isfinite(slope)
    with np.errstate(all="ignore"):
        values = read_formula(text, 1.0).value(np.array([outside, 1.0]))
    assert np.isfinite(values).tolist() == [False, True]


@pytest.mark.parametrize(
    ("text", "marked", "words"),
    [
        ("", "", "Type a formula"),
        ("x² +", "+", "unfinished"),
        ("x + * 2", "*", "missing"),
        ("y = x² + foo(x)", "foo", "not known"),
        ("x + x1", "x1", "mixed"),
        ("f(x) = x + y", "y", "not listed"),
        ("y = 2k", "2k", "no variable"),
        ("2（x + 1", "（", "not closed"),
        ("x + 1)", ")", "closes nothing"),
        ("[x)", "[", "not closed"),
        ("x^2 + y^2 = 1", "=", "function alone"),
        ("y² = x", "=", "function alone"),
        ("sin(x) = y", "=", "function alone"),
        ("0,4x", ",", "point"),
        ("x 2", "2", "operator"),
        ("1/2x", "2x", "two ways"),
        ("e^2x", "2x", "two ways"),
        ("sin x^2", "x^2", "brackets"),
        ("sin 2x", "2x", "brackets"),
        ("sin x/2", "x/2", "brackets"),
        ("sin^-1(x)", "sin^-1", "arcsin"),
        ("x²^3", "²", "brackets"),
        ("x (1)^2", "x (1)^2", "x1 and x2"),
        ("max(x)", "max(x)", "two or more"),
        ("sin(x, y)", "sin(x, y)", "one value"),
        ("x/(1-1)", "1-1", "zero"),
        ("1/(x-x)", "1/(x-x)", "zero"),
        ("x + sqrt(-1)", "sqrt(-1)", "real number"),
        ("9^9^9^9", "9^9", "too large"),
        ("(2x)^1000000000", "1000000000", "too large"),
        ("x + 1e999999999", "1e999999999", "too large"),
        ("x + 1e-999999999", "1e-999999999", "too small"),
        ("1e300x*1e300", "1e300x*1e300", "too large"),
        ("x + exp(exp(exp(9)))", "exp(exp(9))", "too large"),
        ("__import__('os')", "_", "index"),
    ],
)
def test_mistakes_are_marked_in_place(text, marked, words):
    with pytest.raises(FormulaError, match=words) as caught:
        read_formula(text, 1.0)
    assert text[caught.value.start : caught.value.end] == marked


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("(" * 10_000 + "x" + ")" * 10_000, "characters"),
        ("-" * 400 + "x", "nests"),
        ("x" * 400, "nests"),
        ("x^" * 40 + "x", "too long"),
        ("".join(f"(x+{n})" for n in range(40)), "too long"),
        ("sqrt(" * 12 + "x" + ")" * 12, "stacks"),
    ],
    ids=["brackets", "signs", "factors", "tower", "swell", "roots"],
)
def test_oversized_formulas_are_refused(text, words):
    with pytest.raises(FormulaError, match=words):
        read_formula(text, 1.0)


def test_a_tower_that_appears_by_cancelling_is_not_computed():
    assert not np.isfinite(at("^".join(["(x-x+9)"] * 4), 1)[0])


def test_changing_k_neither_parses_nor_differentiates(monkeypatch):
    first = read_formula("x^2 + k y^2", 3.0)
    monkeypatch.delattr(reader, "parse")
    monkeypatch.delattr(reader, "gradient_of")
    second = read_formula("x^2 + k y^2", 25.0)
    one = np.float64(1)
    assert (first.value(one, one), first.curvatures) == (4, (2, 6))
    assert (second.gradient(one, one), second.curvatures) == ((2, 50), (2, 50))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("0.4(x - 1e9)^2", (0.8,)),
        ("x^2/2 - y^2", (-2, 1)),
        ("xy", (-1, 1)),
        ("(0.1x + 0.3y)^2", (0, 0.2)),
        ("x^k", (2,)),
        ("(x+1)^3 - x^3", (6,)),
        ("3x + y", None),
        ("x^2y", None),
        ("x^2 + abs(x)", None),
        ("x^3/x", None),
        ("x^2/(k-2)", None),
    ],
)
def test_curvatures(text, expected):
    curvatures = read_formula(text, 2.0).curvatures
    assert curvatures == (expected and pytest.approx(expected, rel=1e-14, abs=0))


@pytest.mark.parametrize(
    ("text", "tex"),
    [
        ("1 - 0.40x + x/3", r"1 - 0.40 x + \frac{x}{3}"),
        ("x - (y - 1)", "x - (y - 1)"),
        ("(-x)^2 * -3", "({-x})^{2} ({-3})"),
        ("2*3x*(1/2)", r"2 \cdot 3 x \cdot \frac{1}{2}"),
        ("(w1^2)^3", "(w_{1}^{2})^{3}"),
        ("1e3^x", r"(1 \cdot 10^{3})^{x}"),
        ("max(x, 0, y)", r"\mathrm{max}(x, 0, y)"),
    ],
)
def test_tex_shows_how_the_text_was_read(text, tex):
    assert read_formula(text, 1.0).tex == tex


@pytest.mark.filterwarnings("ignore:path is deprecated")  # by ziamath, as it loads its font
@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_function_is_typeset(name):
    import ziamath

    second = ", pi" if name in ("min", "max") else ""
    landscape = read_formula(f"2 {name}(x1/3{second})", 1.0)
    for tex in (landscape.tex, *landscape.gradient_tex):
        drawn = ziamath.Latex(tex)
        assert "<path" in drawn.svg()
        assert "\\" not in "".join(drawn.mathml.itertext())  # an unknown command is drawn as text


def test_results_are_never_the_arguments_themselves():
    x, y = np.ones(3), np.ones(3)
    assert not any(slope is x or slope is y for slope in read_formula("xy", 1.0).gradient(x, y))


def test_threads_can_read_at_once():
    with ThreadPoolExecutor(4) as pool:
        slopes = list(pool.map(lambda n: at(f"(x + {n})^2 + sin({n}y)", 0, 0)[1], range(1, 41)))
    assert slopes == [(2 * n, n) for n in range(1, 41)]
