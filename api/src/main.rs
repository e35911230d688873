fn main() -> std::process::ExitCode {
    jasskeeper::run()
}
