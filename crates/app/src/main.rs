#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    spacewar::cli::main()
}

#[cfg(target_arch = "wasm32")]
fn main() {
    spacewar::web::main();
}
