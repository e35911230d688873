fn main() {
    // A new message file or web page must be embedded too.
    println!("cargo::rerun-if-changed=locales");
    println!("cargo::rerun-if-changed=../web");
}
