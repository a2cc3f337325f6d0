"""Files from instruments and other programs, the six settings, and the names of the columns."""

import pickle
from pathlib import Path
from random import Random

import numpy as np
import pytest

from descentlab.engine.core.errors import InputError
from descentlab.engine.core.report import scene_report, scene_summary
from descentlab.engine.core.run import Run
from descentlab.engine.core.source import Reading
from descentlab.engine.data.choose import labelled, propose, signal
from descentlab.engine.data.reader import read_pasted, read_table
from descentlab.engine.data.roles import propose_signals
from descentlab.engine.lessons.lesson import Lesson
from descentlab.engine.lessons.saving import save_lesson
from descentlab.engine.lessons.scenes import read_scene

FILES = Path(__file__).parents[1] / "tables"
LINE = [1.180778, -0.536794, 0.159841]
NAMED = {"inputs": ["girth", "height"], "label": "kind"}
LETTERS = {"inputs": ["a", "b"], "label": "k"}
UNNAMED = ["column 1", "column 2"]


def scene_of(kind, file, **keys):
    data = {"source": "file", "file": str(FILES / file), **keys}
    return read_scene({"kind": kind, "steps": 3, "data": data})


def report(scene):
    return scene_report(scene, Run(scene).advance_to(3))


@pytest.mark.parametrize(
    ("file", "keys", "columns"),
    [
        ("row_index.csv", {}, NAMED),
        ("one_hot.csv", {}, NAMED),
        ("r_subset.txt", {}, NAMED),
        ("keel.dat", {}, NAMED),
        ("weka.arff", {"positive": "oak", "negative": "elm"}, NAMED),
        ("two_sheets.xlsx", {"sheet": "test"}, LETTERS),
        ("two_sheets.xlsx", {"sheet": 2}, LETTERS),
        ("count_line.csv", {}, {"inputs": UNNAMED, "label": "column 5"}),
        ("points.npy", {}, {"inputs": UNNAMED, "label": "column 3"}),
        ("big5.csv", {"encoding": "big5"}, {"inputs": ["胸徑", "樹高"], "label": "種類"}),
    ],
)
def test_each_gives_the_line_of_girth_and_height(file, keys, columns):
    found = report(scene_of("classify", file, **keys))
    assert found["least_squares"] == pytest.approx(LINE, abs=1e-6)
    assert found["columns"] == columns


@pytest.mark.parametrize(
    ("file", "names"),
    [
        ("scope_units.csv", ("CH1", "CH2")),
        ("scope_settings.csv", ("A", "B")),
        ("scope_names.csv", ("CH2", "CH4")),
    ],
)
def test_an_oscilloscope_s_channels_keep_their_names(file, names):
    table = read_table(FILES / file)
    assert tuple(table.names[index] for index in propose_signals(table)) == names
    first, second = (signal(table, name) for name in names)
    assert (len(first), first[1], second[0]) == (30, 0.783, 1)


def test_a_serial_monitor_s_channels_stay_apart():
    table = read_table(FILES / "serial_monitor.txt")
    assert [signal(table, index + 1)[0] for index in propose_signals(table)] == [500, 140]


@pytest.mark.parametrize(
    ("file", "keys", "message"),
    [
        ("scope_levels.csv", {}, "No column looks like a label"),
        ("serial_labels.txt", {}, "name:value pairs.*first row"),
        ("sparse.svm", {}, "LIBSVM.*as CSV"),
        ("points.mat", {}, "MATLAB.*as CSV"),
        ("big5.csv", {"label": "種類"}, "set encoding"),
        ("big5.csv", {"encoding": "utf-8"}, "Set encoding"),
        ("one_hot.csv", {"encoding": "zip"}, "Set encoding"),
        ("one_hot.csv", {"encoding": "punycode"}, "Set encoding"),
        ("one_hot.csv", {"separator": "ab"}, "Set separator"),
        ("one_hot.csv", {"header_row": 50}, "header_row"),
        ("one_hot.csv", {"first_row": 50}, "first_row"),
        ("one_hot.csv", {"header_row": 3, "first_row": 2}, "below the header"),
        ("two_sheets.xlsx", {"sheet": 3}, "Set sheet.*test"),
    ],
)
def test_a_refusal_names_the_way_out(file, keys, message):
    with pytest.raises(InputError, match=message):
        Run(scene_of("classify", file, **keys))


@pytest.mark.parametrize(
    ("text", "keys", "names", "first"),
    [
        ("1,5\n2,25\n", {"decimal": ","}, None, [1.5]),
        ("1,5\n2,25\n", {"separator": ","}, None, [1, 5]),
        ("1,5\n2,25\n", {"decimal": "."}, None, [1, 5]),
        ("a;b\n3.750;1\n4.250;2\n", {"decimal": ","}, None, [3750, 1]),
        ("a;b\n3.750;1\n4.250;2\n", {"decimal": "."}, None, [3.75, 1]),
        ("1:5\n2:25\n", {"separator": ":"}, None, [1, 5]),
        ("400,500\n1.5,2\n3,4\n", {"header_row": 1}, ("400", "500"), [1.5, 2]),
        ("0,1\n1.5,2.5\n3.5,4\n", {"header_row": 0}, tuple(UNNAMED), [0, 1]),
        ("a,b\n9,9\n1,2\n3,4\n", {"first_row": 3}, ("a", "b"), [1, 2]),
        ('"open\n# a b\n# c d\n1 2\n3 4\n', {"header_row": 2}, ("a", "b"), [1, 2]),
        ("a,b\n" + "x\n" * 300 + "1,2\n3,4\n", {"header_row": 1, "first_row": 302}, None, [1, 2]),
        ("time,volts\ns,V\n1.5,2\n3,4\n", {}, ("time", "volts"), [1.5, 2]),
        ("Our data\nm\n1.5\n2\n", {}, ("m",), [1.5]),
        ("Survey, 2020\nm,s\n1.5,2\n3,4\n", {}, ("m", "s"), [1.5, 2]),
        ("a, b, c\n1, 2, 3\n4, 5, 6\n", {}, ("a", "b", "c"), [1, 2, 3]),
        ("x y z\ncm s cm\n1.5 2 3\n3 4 5\n", {}, ("x", "y", "z"), [1.5, 2, 3]),
        ("Gain,2.5\nt,u\n1.5,2\n3,4\n", {}, ("t", "u"), [1.5, 2]),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_settings_settle_a_table(text, keys, names, first):
    table = read_pasted(text, reading=Reading(**keys))
    assert [table.numbers(i + 1)[0] for i in range(len(table.names))] == first
    assert names in (None, table.names)


def test_two_numbers_after_a_word_are_not_guessed():
    with pytest.raises(InputError, match='"500,140" could be one number'):
        read_pasted("[INFO] 500,140\n[INFO] 517,80\n")


def test_what_was_found_is_told_and_reads_the_same_when_given(tmp_path):
    random = Random(4)
    for case in range(150):
        separator = random.choice(",;\t| ")
        decimal = "." if separator == "," else random.choice(".,")
        encoding = random.choice(["utf-8", "utf-16"])
        values = [[random.randint(-900, 900) / 4 + 0.5 for _ in "abc"] for _ in range(12)]
        above = random.choice([[], ["# made here", ""], ["Trees"]])
        header = random.choice([[], [separator.join(["größe", "b", "c"])]])
        rows = [separator.join(map(str, row)).replace(".", decimal) for row in values]
        path = tmp_path / f"{case}.txt"
        path.write_text("\n".join(above + header + rows), encoding)
        found = read_table(path).reading
        places = len(header) and len(above) + 1, len(above + header) + 1
        assert found == Reading(None, *places, separator, decimal, encoding)
        given = Reading(*(random.choice([None, setting]) for setting in found))
        table = read_table(path, reading=given)
        assert table.reading == found
        assert np.column_stack([cells.values for cells in table.columns]).tolist() == values


@pytest.mark.parametrize("name", ["", "id", "PassengerId", "Unnamed: 0", "Sample Number", "学号"])
def test_an_id_is_never_an_input(name):
    text = (FILES / "row_index.csv").read_text()
    assert propose(read_pasted(name + text)).inputs == ("girth", "height")
    rows = [line.split(",") for line in (name + text).split()[-8:]]
    narrow = f"{name},girth,kind\n" + "".join(f"{a},{b},{d}\n" for a, b, _, d in rows)
    with pytest.raises(InputError, match="Choose the inputs"):
        propose(read_pasted(narrow))


def test_flags_and_counts_are_inputs_where_they_are_the_data():
    truth = labelled(read_pasted("p,q,and\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n"), None, None, None, None)
    assert truth.names == ("p", "q")
    assert propose_signals(read_pasted("year,sunspot number\n1700,5\n1701,9\n1702,5\n")) == [1]


class Trap:
    def __reduce__(self):
        return pytest.fail, ("A pickle was loaded.",)


def test_pickles_are_never_loaded(tmp_path):
    np.save(tmp_path / "objects.npy", np.array([Trap()]), allow_pickle=True)
    (tmp_path / "table.pkl").write_bytes(pickle.dumps(Trap()))
    for name, message in [("objects.npy", "not a plain table"), ("table.pkl", "pickle file")]:
        with pytest.raises(InputError, match=message):
            read_table(tmp_path / name)


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        (("classify", "row_index.csv", {}), 'inputs "girth", "height"; label "kind"'),
        (("filter", "scope_names.csv", {"input": 2, "desired": 3}), 'input "CH2"; desired "CH4"'),
        (("filter", "scope_names.csv", {"task": "predict", "input": 2}), 'desired "CH2"'),
    ],
)
def test_columns_are_named_also_once_the_rows_are_in_the_lesson(scene, words, tmp_path):
    scene = scene_of(*scene[:2], **scene[2])
    (saved,) = save_lesson(Lesson(scene=(scene,)), tmp_path / "a.toml", lambda _: True).scenes
    assert not saved.files()
    assert report(saved)["columns"] == report(scene)["columns"]
    assert f"  Columns: {words}\n" in scene_summary(saved, Run(saved).advance_to(3), 1)


def test_generated_data_have_no_columns():
    assert "columns" not in report(read_scene({"kind": "classify", "steps": 3}))


def test_dates_are_neither_inputs_nor_classes():
    rows = "".join(f"{45294 + n * n},day {n},{n}.5,{7 - n}.5,{n % 2}\n" for n in range(5))
    assert propose(read_pasted("date,day,x,y,k\n" + rows)).inputs == ("x", "y")
    with pytest.raises(InputError, match="No column looks like a label"):
        propose(read_pasted("day,x,y\n" + "".join(f"d{n},{n}.5,1.5\n" for n in range(5))))


def test_a_long_column_of_measurements_still_shows_its_top_and_names_a_fault():
    table = read_pasted("v\n" + "".join(f"{n}.50\n" for n in range(70_000)) + "1e200\n")
    assert table.head(2) == [["0.50"], ["1.50"]]
    with pytest.raises(InputError, match=r'Row 70002, "v": "1e\+200" is beyond'):
        table.numbers("v")
