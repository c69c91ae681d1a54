//! Rebuilds when a level is added or removed, which `include_dir!` cannot tell Cargo itself.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
