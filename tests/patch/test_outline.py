"""The definitions of a C++ file, whichever way it is cut into parts."""

import pytest

from onnx_bisect.patch.outline import blank_out, outline, parts_of

SEEMS_TO_END = "x;\n\nint not_code() {\n}\n\n"


@pytest.mark.parametrize(
    "middle",
    [
        f'const char* doc = R"DOC({SEEMS_TO_END})DOC";',
        f"const /* {SEEMS_TO_END} */ int doc = 1;",
        "void doc() {\nx;\n\nint inner;\n}",
        "struct doc {\nint x;\n\nint y;\n}\n\n;",
    ],
)
def test_a_file_is_cut_into_parts_only_between_statements(middle):
    text = f"namespace n {{\n\nint first();\n\n{middle}\n\nint last();\n\n}}\n"
    parts = parts_of(text)
    assert "".join(part for _, part in parts) == text
    assert any(middle in part for _, part in parts) and len(parts) == 3
    assert [each.name for each in outline(text)] == ["first", "doc", "last"]
    assert text.split("\n")[outline(text)[-1].lines.start] == "int last();"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('a = R"D(one) )" (\n)D"; b', "a =  \n; b"),
        (r'a = "{\"\\"; b = "";', "a =  ; b =  ;"),
        (r"a = '\''; b = 1'000'000;", "a =  ; b = 1'000'000;"),
        ("  #define A(x) \\\n  { #x\nb;", "   \n\nb;"),
        ("#if '\\\\'\na; // {\n/* (\n*/ b;", " \na;  \n \n b;"),
        ('a = "#"; b;', "a =  ; b;"),
    ],
)
def test_comments_literals_and_directives_are_blanked_out_in_place(text, code):
    assert blank_out(text) == code
