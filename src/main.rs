fn main() -> std::process::ExitCode {
    tilescope::run()
}
