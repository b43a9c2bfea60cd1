fn main() -> std::process::ExitCode {
    spacewar::cli::main()
}
