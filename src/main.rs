fn main() -> std::process::ExitCode {
    loshu::run()
}
