//! The modules stand on each other in the order of `lib.rs`.

use std::fs;
use std::path::{Path, PathBuf};

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| sources(&entry.expect("a file").path())).collect(),
        Err(_) => vec![path.with_extension("rs")],
    }
}

/// The words that follow `crate::`, in a path or a list.
fn modules_named(code: &str) -> impl Iterator<Item = &str> {
    code.split("crate::").skip(1).flat_map(|rest| {
        let is_end = |sign: char| !sign.is_alphanumeric() && sign != '_';
        let end = if rest.starts_with('{') { rest.find('}') } else { rest.find(is_end) };
        rest[..end.unwrap_or_default()].split(is_end)
    })
}

#[test]
fn no_module_uses_one_that_comes_later() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let list = fs::read_to_string(root.join("lib.rs")).unwrap();
    let order: Vec<_> =
        list.lines().filter_map(|line| line.split_once("mod ")?.1.strip_suffix(';')).collect();
    assert!(order.contains(&"matches") && order.contains(&"clubs"), "{order:?}");
    let mut upwards = Vec::new();
    for (place, module) in order.iter().enumerate() {
        for file in sources(&root.join(module)) {
            let source = fs::read_to_string(&file).unwrap();
            let code: String =
                source.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
            let later = modules_named(&code).filter(|used| order[place + 1..].contains(used));
            upwards.extend(later.map(|used| format!("{} uses {used}", file.display())));
        }
    }
    assert_eq!(upwards, Vec::<String>::new());
}
