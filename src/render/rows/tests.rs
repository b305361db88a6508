use super::*;
use crate::construct::{Params, Recipe};

fn square(order: usize, start: &str, step: &str) -> Square {
    let params = Params { start: start.parse().ok(), step: step.parse().ok(), ..Params::default() };
    match Recipe::new(order, params).unwrap() {
        Recipe::Ruled(square) => square,
        Recipe::Drawn(_) => unreachable!("there is no seed"),
    }
}

fn written(square: Square, table: Option<Table>) -> String {
    let (mut writer, mut text) = (RowWriter::new(square, table), Vec::new());
    while writer.rows_left() > 0 {
        let before = text.len();
        writer.write_row(&mut text);
        assert!(text.len() - before <= writer.row_bytes());
    }
    String::from_utf8(text).unwrap()
}

#[test]
fn rows_read_the_same_as_a_whole_grid() {
    let progressions = [
        ("1", "1"),
        ("-20", "3"),
        ("9990", "1"),
        ("99999990", "1"),
        ("100000010", "-77777"),
        ("4294967290", "1"),
        ("-4611686018427387904", "-2147483648"),
        ("9223372036854775800", "1"),
        ("1e25", "-1e20"),
        ("0", "0.125"),
        ("-1", "1/30030"),
        ("5", "-1/3"),
    ];
    for (start, step) in progressions {
        for order in [1, 3, 6, 40] {
            let grid = square(order, start, step).grid();
            let json = format!("[{}]", written(square(order, start, step), None));
            assert_eq!(json, serde_json::to_string(&grid).unwrap());
            for table in [Table::Text, Table::Sq, Table::Csv, Table::Latex] {
                assert_eq!(written(square(order, start, step), Some(table)), table.write(std::slice::from_ref(&grid)));
            }
        }
    }
}
