//! The `beast` command.

fn main() -> std::process::ExitCode {
    beast::cli::main()
}
