"""Files as people save them read as the clean one does, or fail with the cause."""

import io
import re
import subprocess
import sys
import wave
import zipfile
from pathlib import Path
from random import Random

import numpy as np
import pytest

from descentlab.engine.core.errors import CancelledError, InputError
from descentlab.engine.data.choose import labelled, propose, signal
from descentlab.engine.data.limits import MAX_BYTES, MAX_COLUMNS, MAX_ROWS
from descentlab.engine.data.reader import read_pasted, read_table

HEADER = "length,depth,kind\n"
BODY = "1.5,-2.25,cat\n2,0.5,dog\n3.75,1250.5,cat\n4.5,8,dog\n"
CLEAN = HEADER + BODY
POINTS = [[1.5, -2.25], [2, 0.5], [3.75, 1250.5], [4.5, 8]]
GERMAN = CLEAN.replace(",", ";").replace(".", ",")


def workbook(*sheets, first_row=1):
    """The smallest .xlsx that holds these lists of rows."""

    def cell(place, value):
        if isinstance(value, str) and value.startswith("#"):
            return f'<c r="{place}" t="e"><v>{value}</v></c>'
        if isinstance(value, str):
            return f'<c r="{place}" t="inlineStr"><is><t>{value}</t></is></c>'
        return f'<c r="{place}"><v>{value}</v></c>'

    schema = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = '<Relationship Id="r{}" Type="' + schema + '/{}" Target="{}"/>'
    numbers = range(1, len(sheets) + 1)
    names = "".join(f'<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    links = "".join(link.format(n, "worksheet", f"worksheets/sheet{n}.xml") for n in numbers)
    root = link.format(0, "officeDocument", "xl/workbook.xml")
    parts = {
        "_rels/.rels": f"<Relationships>{root}</Relationships>",
        "xl/workbook.xml": f'<workbook xmlns:r="{schema}"><sheets>{names}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
    }
    for n, rows in enumerate(sheets, 1):
        xml = ""
        for r, row in enumerate(rows, first_row):
            cells = "".join(cell(f"{'BCDE'[i]}{r}", value) for i, value in enumerate(row))
            xml += f'<row r="{r}">{cells}</row>'
        parts[f"xl/worksheets/sheet{n}.xml"] = (
            f"<worksheet><sheetData>{xml}</sheetData></worksheet>"
        )
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in parts.items():
            archive.writestr(zipfile.ZipInfo(name), text)
    return packed.getvalue()


def recording(samples, channels=1):
    packed = io.BytesIO()
    with wave.open(packed, "wb") as sound:
        sound.setparams((channels, 2, 8000, 0, "NONE", ""))
        sound.writeframes(np.array(samples, dtype="<i2").tobytes())
    return packed.getvalue()


@pytest.fixture
def read(tmp_path):
    def read_bytes(data, name="data.csv"):
        (tmp_path / name).write_bytes(data)
        return read_table(tmp_path / name)

    return read_bytes


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "decimal commas": GERMAN,
    "thousands points": GERMAN.replace("1250", "1.250"),
    "thousands spaces": GERMAN.replace("1250", "1\u00a0250"),
    "thousands commas": CLEAN.replace("1250.5", '"1,250.5"'),
    "quoted decimal commas": re.sub(r"(-?\d+)\.(\d+)", r'"\1,\2"', CLEAN),
    "tabs": CLEAN.replace(",", "\t"),
    "tabs and decimal commas": GERMAN.replace(";", "\t"),
    "spaces": "  " + CLEAN.replace(",", "   "),
    "spaces and decimal commas": GERMAN.replace(";", " "),
    "spaces under a title": "Our own pets\n" + CLEAN.replace(",", " "),
    "padding": CLEAN.replace(",", " , "),
    "padded quotes": CLEAN.replace("cat", ' "cat" '),
    "markdown": re.sub(r"(?m)^(.+)$", r"|\1|", HEADER + "---,---,---\n" + BODY).replace(",", "|"),
    "title": "Pets, measured in 2020\n\n" + CLEAN,
    "title as Excel saves it": "Pets,,\n,,\n" + CLEAN,
    "settings": "Rate,1000\nGain,2.5\n" + CLEAN,
    "comments": '# one, "two\n% three\n' + CLEAN.replace("4.5", "# 9,9,cat\n4.5"),
    "header in a comment": "# " + CLEAN,
    "declared separator": "sep=;\n" + GERMAN,
    "units": HEADER + "cm,cm,\n" + BODY,
    "no units": HEADER + "-,-,\n" + BODY,
    "empty rows": CLEAN.replace("\n", "\n\n,,\n"),
    "trailing separators": CLEAN.replace("\n", ",\n"),
    "header again": CLEAN.replace("3.75", HEADER + "3.75"),
    "footer": CLEAN + "Total,1257,\nSource: our class\n",
    "row names": "length depth kind\n"
    + "".join(f'"{n}" {row}\n' for n, row in enumerate(BODY.replace(",", " ").split("\n")[:4], 1)),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "minus sign": CLEAN.replace("-", "−"),
    "accounting": CLEAN.replace("-2.25", "($2.25)"),
    "exponent and percent": CLEAN.replace("1.5", "15E-1").replace(",0.5", ",50%"),
    "label spelling": CLEAN.replace("8,dog", "8, DOG "),
}


@pytest.mark.parametrize("text", SAME_AS_CLEAN.values(), ids=SAME_AS_CLEAN)
def test_reads_as_the_clean_file_does(read, text):
    for table in (read(text.encode()), read_pasted(text)):
        data = labelled(table, None, None, None, None)
        assert data.points.tolist() == POINTS
        assert data.labels.tolist() == [1, -1, 1, -1]
        assert (data.names, data.skipped, data.unlabelled) == (("length", "depth"), 0, 0)


@pytest.mark.parametrize("above", ["", "Pets\n", "Pets,,\n", "# Pets of ours\n"])
def test_without_a_header_no_row_is_lost(above):
    table = read_pasted(above + BODY)
    assert table.names == ("column 1", "column 2", "column 3")
    assert (table.row_count, table.head(1)) == (4, [["1.5", "-2.25", "cat"]])


@pytest.mark.parametrize("header", ["0,1,2", "2019,2020,kind", "x,2,kind"])
def test_numbers_can_be_names(header):
    assert read_pasted(f"{header}\n{BODY}").names == tuple(header.split(","))


@pytest.mark.parametrize("repeats", [1, 500])
@pytest.mark.parametrize(
    ("header", "label", "encoding"),
    [
        *(("长度,宽度,类别", "猫", name) for name in ("gbk", "utf-8", "utf-8-sig", "utf-16")),
        ("Länge,Größe,Art", "Käfer", "cp1252"),
        ("длина,ширина,класс", "да", "utf-8"),
    ],
)
def test_encodings(read, header, label, encoding, repeats):
    table = read(f"{header}\n{BODY.replace('cat', label) * repeats}".encode(encoding))
    assert table.names == tuple(header.split(","))
    assert propose(table).positive == label


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("# Rate:= 1000\n# Labels:= ECG\n2044.0\n2045.5\n", [2044, 2045.5]),
        ("volts\n1,5\n2,25\n", [1.5, 2.25]),
        ("1,05\n2,5\n", [1.05, 2.5]),
        ("a,b\n1,5\n2,25\n", [1, 2]),
        ("a;b\n3.750;1,5\n4.250;2\n", [3750, 4250]),
        ("a\tb\n3,750\t1.5\n4,250\t2\n", [3750, 4250]),
        ("a\tb\n3,750\t1,5\n4,250\t2\n", [3.75, 4.25]),
        ("a,b\n3.750,1\n4.250,2\n", [3.75, 4.25]),
    ],
)
def test_the_table_settles_what_a_comma_means(text, values):
    assert signal(read_pasted(text), 1).tolist() == values


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no rows"),
        (HEADER, "no rows"),
        ("1,5\n2,25\n", 'Row 1: "1,5" could be one number'),
        ("a\tb\n7\t1\n3,750\t2\n", 'Row 3, "a": "3,750" could have a decimal mark'),
        ("a;b\n3.750;1\n4.250;2\n", '"3.750" could have a decimal mark'),
        ("a;b\n1,5;1\n2.5;2\n3,5;3\n", 'Row 3, "a": "2.5" is not a number'),
        ("a,b\n1,5,2,5\n3,5,4,5\n", "Row 1 has 2 column names.*4 cells"),
        (CLEAN.replace("2,0.5", "2,0,5"), "Row 3 has 4 cells"),
        (CLEAN.replace(",", " ").replace("2 0.5", "0.5"), "Row 3 has 2 cells"),
        (CLEAN.replace("2,0.5,dog", '2,0.5,"dog'), "Row 3 has a quotation mark"),
        ("# note\n\n" + CLEAN.replace("1.5", "1_5"), 'Row 4, "length": "1_5"'),
        (BODY.replace("1.5", "oops"), 'Row 1, "column 1": "oops"'),
        ("volts\ninf\n1.5\n2.5\n", 'Row 2, "volts": "inf"'),
        ("volts\n1.5\n1e999\n2.5\n", 'Row 3, "volts": "1e999"'),
        ("volts\n1.5\n10²\n2.5\n", 'Row 3, "volts": "10²"'),
        ('volts\n1.5\n""\n2.5\n', 'Row 3, "volts": A sample is missing'),
        ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a table"),
        ("1.5," * (MAX_COLUMNS + 1), "more than 1,000 columns"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_faults_name_their_place_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        signal(read_pasted(text), 1)


def test_a_hash_can_start_a_cell():
    table = read_pasted("#,x,y\n#cat,1.5,2\n#N/A,2.5,3\n#remark\n#3,3.5,4\n")
    assert (table.names, table.row_count) == (("#", "x", "y"), 3)


def test_a_first_row_of_missing_values_is_not_a_header():
    assert read_pasted("NA,NA,owl\n" + BODY).row_count == 5


def test_notes_say_what_was_left_out():
    assert read_pasted("1.5\n\n2.5\n").notes[0].endswith(": 2.")
    notes = read_pasted("Pets\n" + CLEAN + "5.5,6\nSource: our class\n").notes
    assert [note.split(": ")[1] for note in notes] == ["1, 8.", "7."]


def test_workbook(read):
    rows = [["Pets"], ["a", "b", "kind"], [1.234, 1, "cat"], [2.345, "#DIV/0!", "dog"], [3, 2, 1]]
    table = read(workbook([["Read me"]], rows, first_row=3), "pets.xlsx")
    assert table.names == ("a", "b", "kind")
    assert table.numbers("a").tolist() == [1.234, 2.345, 3]
    assert table.reading.sheet == "Sheet2"
    with pytest.raises(InputError, match='Row 6, "b": "#DIV/0!"'):
        table.numbers("b")


def test_recording_has_a_column_for_each_channel(read):
    table = read(recording([0, -32768, 16384, 8192], channels=2), "sound.wav")
    assert (table.sample_rate, table.names) == (8000, ("channel 1", "channel 2"))
    assert signal(table, 2).tolist() == [-1, 0.25]
    assert table.head(5) == [["0", "-1"], ["0.5", "0.25"]]


def test_file_faults_start_with_its_name(read, tmp_path):
    with pytest.raises(InputError, match=r"^gone\.csv: There is no such file"):
        read_table(tmp_path / "gone.csv")
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)
    with pytest.raises(InputError, match=r"^cut\.xlsx: .*damaged"):
        read(workbook([[1]])[:100], "cut.xlsx")
    with pytest.raises(InputError, match=r"^cut\.wav: .*not a recording"):
        read(recording([1, 2])[:20], "cut.wav")


def test_a_result_is_remembered_until_the_file_changes(read, tmp_path):
    first = read(CLEAN.encode())
    assert read_table(tmp_path / "data.csv") is first
    assert read((CLEAN + BODY).encode()).row_count == 8


def test_limits(read, tmp_path):
    shares = []
    with pytest.raises(InputError, match="more than 1,000,000 rows"):
        read_pasted("1\n" * (2 * MAX_ROWS), shares.append)
    assert not shares
    assert read(recording(np.zeros(MAX_ROWS)), "full.wav").row_count == MAX_ROWS
    with pytest.raises(InputError, match="more than 1,000,000 rows"):
        read(recording(np.zeros(MAX_ROWS + 1)), "long.wav")
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(InputError, match="200 MB"):
        read_table(tmp_path / "huge.csv")


def test_progress_rises_and_can_cancel():
    text, shares = HEADER + BODY * 5_000, []
    assert read_pasted(text, shares.append).row_count == 20_000
    assert shares == sorted(shares)
    assert max(np.diff([0, *shares])) < 0.25
    assert shares[-1] == pytest.approx(1)

    def cancel(share):
        raise CancelledError

    with pytest.raises(CancelledError):
        read_pasted(text, cancel)


def test_libraries_load_on_first_use():
    code = "import sys; from descentlab.engine.data import choose, reader; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert not re.search(rb"charset_normalizer|clevercsv|calamine|soundfile|PySide", loaded)


SEEDS = [
    *(text.encode() for text in SAME_AS_CLEAN.values()),
    *(BODY.encode(), b"1.5\n2\n", CLEAN.encode("utf-16")),
    *[workbook([["a", "b", "c"], [1.5, 2, "x"], [3, 4, "y"]]), recording(range(20), 2)] * 3,
]
PIECES = [*(bytes([b]) for b in b",;\t \n\r\"'\\#.-e0|\0\xff"), b"NA", b"1e999", b'""', b"sep=\\\n"]


def damaged(random):
    data = bytearray(random.choice(SEEDS))
    for _ in range(random.randint(1, 6)):
        start = random.randint(0, len(data))
        piece = random.choice([*PIECES, b"", random.randbytes(1), data[: random.randint(0, 40)]])
        data[start : start + random.choice([0, 1, len(piece), len(piece), 9, 200])] = piece
    return bytes(data)


def check_table_or_input_error(path):
    try:
        table = read_table(path)
    except InputError:
        return False
    assert {len(row) for row in table.head(3)} == {len(table.names)}
    for use in (
        lambda: signal(table, 1),
        lambda: labelled(table, **vars(propose(table))).points,
    ):
        try:
            assert np.isfinite(use()).all()
        except InputError:
            continue
    return True


def test_damaged_files_give_a_table_or_an_input_error(tmp_path):
    random, outcomes = Random(1), set()
    for n in range(400):
        (tmp_path / str(n)).write_bytes(damaged(random))
        outcomes.add(check_table_or_input_error(tmp_path / str(n)))
    assert outcomes == {True, False}
