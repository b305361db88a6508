use super::*;
use crate::rng::Rng;

fn read(input: &str) -> String {
    match text(input) {
        Ok(grid) => serde_json::to_string(&grid).unwrap(),
        Err(refusal) => format!("{}: {refusal}", refusal.code.name()),
    }
}

#[test]
fn every_spelling_of_a_full_grid_reads_alike() {
    for input in [
        "8\t1\t6\n3\t5\t7\n4\t9\t2\n",
        "  08  01  06\r\n\r\n  03  05  07\r\n\r\n  04  09  02",
        "8, 1, 6\r3, 5, 7\r4, 9, 2",
        "\"8\";\"1\";\"6\"\n\"3\";\"5\";\"7\"\n\"4\";\"9\";\"2\"",
        "sep=;\n8;1;6\n3;5;7\n4;9;2",
        "My square [draft], 2024,\n,,\n8,1,6\n3,5,7\n4,9,2\n,,\nTotal,15,15",
        "8,1,6,\n3,5,7,\n4,9,2,",
        "A,B,C\n8,1,6\n3,5,7\n4,9,2",
        "3\n8 1 6\n3 5 7\n4 9 2",
        "3 3\n8 1 6\n3 5 7\n4 9 2",
        "3,,\n8,1,6\n3,5,7\n4,9,2",
        "3x3\n8 1 6\n3 5 7\n4 9 2",
        "3\n8 1 6 3 5 7 4 9 2",
        "\t8 1 6\n\t3 5 7\n\t4 9 2",
        "8 1 6;\n3 5 7;\n4 9 2;",
        "| 8 | 1 | 6 |\n|---|:-:|---|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |",
        "| 1 | 2 | 3 |\n|---|---|---|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "|  |  |  |\n|-|-|-|\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |",
        "+-+--+-+\n|8|1|6|\n+-+--+-+\n|3|5|7|\n|4|9|2|",
        "[8 1 6; 3 5 7; 4 9 2]",
        "A = [8, 1, 6\n     3, 5, 7\n     4, 9, 2];",
        ">> magic(3)\nans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n",
        "> m\nV1,V2,V3\n8,1,6\n3,5,7\n4,9,2\n>> ",
        "[[8 1 6]\n [3 5 7]\n [4 9 2]]",
        "array([[8., 1., 6.],\n       [3., 5., 7.],\n       [4., 9., 2.]], dtype=float32)",
        "{{8, 1, 6}, {3, 5, 7}, {4, 9, 2}}",
        "     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2",
        "[1] 8 1 6 3 5 7 4 9 2",
        "m <- matrix(c(8, 3, 4, 1, 5, 9, 6, 7, 2), nrow = 3)",
        "matrix(c(8,1,6,3,5,7,4,9,2), 3, 3, byrow = TRUE)",
        "rbind(c(8,1,6), c(3,5,7), c(4,9,2))",
        "8 1 6 3 5 7 4 9 2",
        "8;1;6;3;5;7;4;9;2",
        "8\n1\n6\n3\n5\n7\n4\n9\n2\n",
        "8 1 6 / 3 5 7 / 4 9 2",
        "8,1,6;3,5,7;4,9,2",
        "[8,1,6,3,5,7,4,9,2]",
        "[[8,1,6],[3,\"5\",7],[4,9,2]]",
    ] {
        assert_eq!(read(input), "[[8,1,6],[3,5,7],[4,9,2]]", "{input:?}");
    }
}

#[test]
fn every_spelling_of_a_gap_reads_alike() {
    for input in [
        "\t7\t\n\t\t\n4\t\t\n",
        ",7,\n,,\n4,,",
        ";7;\n;;\n;;\n4;;",
        "_ 7 ?\n. A b\n4 - x",
        "[[None, 7, None], [None, None, None], [4, None, None]]",
        "[NaN 7 NaN; NaN NaN NaN; 4 NaN NaN]",
        "|   | 7 |   |\n|---|---|---|\n|   |   |   |\n| 4 |   |   |",
    ] {
        assert_eq!(read(input), "[[null,7,null],[null,null,null],[4,null,null]]", "{input:?}");
    }
}

#[test]
fn numbers_keep_their_value_and_form() {
    assert_eq!(read("−1,5;2\n3/4;1 1/2"), r#"[[-1.5,2],["3/4","3/2"]]"#);
    assert_eq!(read("1,250\t2,5\n-½\t1½"), r#"[[1.250,2.5],["-1/2","3/2"]]"#);
    assert_eq!(read("\"1,5\",2\n0.10,0"), "[[1.5,2],[0.10,0]]");
    assert_eq!(read("1,5;\n;2,5"), "[[1.5,null],[null,2.5]]");
}

#[test]
fn a_sudoku_has_one_character_a_cell() {
    let expected = read(&"5 3 _ _ 7 _ 0 0 1\n".repeat(9));
    assert!(expected.starts_with("[[5,3,null,null,7,null,0,0,1],[5,"));
    let boxed = "5 3 . | . 7 . | 0 0 1\n".repeat(3);
    for input in ["53..7.001".repeat(9), "53..7.001\r\n".repeat(9), [&*boxed; 3].join("------+-------+------\n")] {
        assert_eq!(read(&input), expected, "{input}");
    }
}

#[test]
fn a_refusal_names_the_cause() {
    for (input, expected) in [
        ("8 1 6\n3 5\n4 9 2", "not-square: Row 2 has 2 cells, but row 1 has 3."),
        ("8\t1\n3\t5\t7\n4\t9\t2", "not-square: Row 1 has 2 cells, but row 2 has 3."),
        ("1 2 3\n4 5 6\n7 8 9\n10 11 12", "not-square: The grid has 4 rows of 3 cells."),
        ("8 one 6\n3 5 7\n4 9 2", "The line \"8 one 6\" has words"),
        ("8 1 6\n3 five 7\n4 9 2", "bad-number: Row 2, column 2: \"five\""),
        ("8\t1\t63\t5\t74\t9\t2", "--data-binary"),
        (",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2", "look like labels"),
        (",,\n1,2,3\n,,\n4,5,6\n,,", "ambiguous-grid"),
        ("\"1,234\",2\n3,4", "ambiguous-number: Row 1, column 1"),
        ("1.234;2,5\n3;4", "ambiguous-number: Row 1, column 1"),
        ("1,200\t150\n450\t1,050", "ambiguous-number: Row 1, column 1"),
        ("8,,\n,5,", "not-square: The grid has 2 rows of 3 cells."),
        ("8\t1\t\n3\t5\t", "not-square"),
        (",,,\n,8,1,6\n,3,5,7\n,4,9,2", "beside a full square"),
        ("A,B,C,\n8,1,6,\n3,5,7,\n4,9,2,", "beside a full square"),
        ("2*[8 1 6; 3 5 7; 4 9 2]", "calculation"),
        ("[8 1 6; 3 5 7; 4 9 2]'", "calculation"),
        ("[[1,2],3]", "bad-grid: Row 2"),
        ("[[1,2,3,4]]", "not-square"),
        ("[[1 2 ... 9]\n [3 4 ... 8]]", "cut short"),
        ("[]", "no-grid"),
        ("hello", "no-grid"),
        (&"[".repeat(100_000), "bad-number"),
        (&format!("{}{}", "[".repeat(100_000), "]".repeat(100_000)), "bad-number: Row 1, column 1"),
        (&"1 ".repeat(1001 * 1001), "order-out-of-range"),
        (&"1,".repeat(MAX_CELLS + 1), "order-out-of-range"),
    ] {
        assert!(read(input).contains(expected), "{input:.40?} gave {}", read(input));
    }
}

#[test]
fn whatever_is_read_reads_again_from_its_json() {
    let pieces = [
        "1", "23", "0", "-", "−", ".", ",", ";", "\t", "\n", "\n", " ", " ", "/", "[", "]", "|", "\"", "_", "x", "e",
        "c(", ")", "½",
    ];
    let mut rng = Rng::new(1);
    let mut grids = 0;
    for _ in 0..20_000 {
        let input: String = (0..rng.below(14)).map(|_| pieces[rng.below(pieces.len())]).collect();
        if let Ok(grid) = text(&input) {
            assert_eq!(text(&serde_json::to_string(&grid).unwrap()), Ok(grid), "{input:?}");
            grids += 1;
        }
    }
    assert!(grids > 500);
}

#[test]
fn a_long_column_is_refused_though_its_length_squared_passes_32_bits() {
    assert!(text(&format!("70000\n{}", "1 2\n".repeat(70_000))).is_err());
}
