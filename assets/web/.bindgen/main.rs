//! `bindgen MODULE FOLDER` writes a WebAssembly module's JavaScript bindings. wasm-bindgen's own
//! command does the same, but also builds a web server and a test runner.

use std::env;
use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &env::args_os().collect::<Vec<_>>()[..] else {
        return Err("name a module and a folder".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
