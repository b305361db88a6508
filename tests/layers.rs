//! The layering that docs/architecture.md describes.

use std::fs;
use std::path::{Path, PathBuf};

fn source(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(path)
}

/// The modules of the product that a file declares, from the top down.
fn layers(file: &str) -> Vec<String> {
    let text = fs::read_to_string(source(file)).unwrap();
    let names = text.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'));
    names.filter(|name| !["tests", "ablation"].contains(name)).map(String::from).collect()
}

/// Each file of a module, with how many folders it lies below the module's own file.
fn files(module: &Path, depth: usize) -> Vec<(PathBuf, usize)> {
    let own = [module.with_extension("rs"), module.join("mod.rs")].into_iter().filter(|file| file.is_file());
    let entries = fs::read_dir(module).into_iter().flatten().map(|entry| entry.unwrap().path().with_extension(""));
    let children = entries.filter(|child| !child.ends_with("mod")).flat_map(|child| files(&child, depth + 1));
    own.map(|file| (file, depth)).chain(children).collect()
}

fn assert_avoids(module: &str, words: impl Fn(usize) -> Vec<String>) {
    let files = files(&source(module), 0);
    assert!(!files.is_empty(), "{module}");
    for (file, depth) in files {
        let text = fs::read_to_string(&file).unwrap();
        assert_eq!(words(depth).iter().find(|&word| text.contains(word)), None, "in {}", file.display());
    }
}

#[test]
fn imports_point_down() {
    for (folder, file) in [("", "lib.rs"), ("solve/", "mod.rs"), ("http/", "mod.rs"), ("jobs/", "mod.rs")] {
        let (layers, root) = (layers(&format!("{folder}{file}")), format!("crate::{}", folder.replace('/', "::")));
        assert!(layers.len() > 5, "{folder}");
        for (place, layer) in layers.iter().enumerate() {
            assert_avoids(&format!("{folder}{layer}"), |depth| {
                let starts = [root.clone(), format!("use {}", "super::".repeat(depth + 1))];
                let paths = |above| {
                    starts.iter().flat_map(move |start| [format!("{start}{above}::"), format!("{start}{above};")])
                };
                layers[..place].iter().flat_map(paths).collect()
            });
        }
    }
}

#[test]
fn the_mathematics_knows_nothing_of_http_or_clocks() {
    for layer in layers("lib.rs").iter().skip_while(|&layer| layer != "jobs").skip(1) {
        assert_avoids(layer, |_| ["tokio", "axum", "utoipa", "std::time", "::now"].map(String::from).into());
    }
}

#[test]
fn jobs_know_nothing_of_the_service_or_of_flags() {
    assert_avoids("jobs", |_| ["tokio", "axum", "hyper", "clap"].map(String::from).into());
}
