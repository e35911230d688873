fn main() {
    // A new or changed web page must be embedded too.
    println!("cargo::rerun-if-changed=../web");
    println!("cargo::rerun-if-changed=../client/src");
}
