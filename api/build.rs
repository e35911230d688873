fn main() {
    // A new web page must be embedded too. A debug build reads the pages from the disk instead.
    let embeds = std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none();
    println!("cargo::rerun-if-changed={}", if embeds { "../web" } else { "build.rs" });
}
