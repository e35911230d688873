fn main() {
    // A new migration must be embedded too.
    println!("cargo::rerun-if-changed=../migrations");
}
