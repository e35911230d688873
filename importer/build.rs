fn main() {
    // A new message file must be embedded too.
    println!("cargo::rerun-if-changed=locales");
}
