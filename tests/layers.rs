//! The layering that docs/architecture.md describes.

use std::fs;
use std::path::{Path, PathBuf};

/// From the top down.
const LAYERS: [&str; 18] = [
    "cli",
    "http",
    "jobs",
    "web",
    "render",
    "api",
    "puzzle",
    "dated",
    "sudoku",
    "solve",
    "construct",
    "validate",
    "model",
    "grid",
    "budget",
    "refusal",
    "words",
    "rng",
];

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|end| end == "rs").then(|| path.to_owned())),
    }
}

fn assert_avoids(layer: &str, words: &[String]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
    for file in sources(&if folder.is_dir() { folder } else { folder.with_extension("rs") }) {
        let text = fs::read_to_string(&file).unwrap();
        let found = words.iter().find(|&word| text.contains(word));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn imports_point_down() {
    for (depth, layer) in LAYERS.iter().enumerate() {
        assert_avoids(layer, &LAYERS[..depth].iter().map(|above| format!("crate::{above}")).collect::<Vec<_>>());
    }
}

#[test]
fn the_mathematics_knows_nothing_of_http_or_clocks() {
    for layer in &LAYERS[3..] {
        assert_avoids(layer, &["tokio", "axum", "utoipa", "std::time", "::now"].map(String::from));
    }
}

#[test]
fn jobs_know_nothing_of_the_service_or_of_flags() {
    assert_avoids("jobs", &["tokio", "axum", "hyper", "clap"].map(String::from));
}
