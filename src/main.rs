//! The `tabuleiro` program.

fn main() -> std::process::ExitCode {
    tabuleiro::main()
}
