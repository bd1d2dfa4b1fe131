fn main() {
    // `include_dir!` notices changed files, but not new or deleted ones.
    for folder in ["data", "scenes"] {
        println!("cargo::rerun-if-changed=../../{folder}");
    }
}
