//! `beast levels`.

use std::io::Write;

use super::outcome::{Exit, Failure};
use crate::level::Builtin;
use crate::store::Store;

pub fn list(out: &mut impl Write) -> Result<Exit, Failure> {
    let store = Store::locate();
    let builtins = Builtin::all();
    let width = builtins.iter().map(|builtin| builtin.name.len()).max().unwrap_or(0);
    let mut row = |[name, size, beasts, par, best, title]: [&str; 6]| {
        writeln!(out, "{name:<width$}  {size:>5}  {beasts:>6}  {par:>3}  {best:>4}  {title}")
    };
    let figure = |turns: Option<usize>| turns.map_or("-".to_owned(), |turns| turns.to_string());

    row(["LEVEL", "SIZE", "BEASTS", "PAR", "BEST", "TITLE"])?;
    for builtin in builtins {
        let level = builtin.load()?;
        let grid = level.board().grid();
        row([
            builtin.name,
            &format!("{}x{}", grid.width(), grid.height()),
            &level.board().creatures().len().to_string(),
            &figure(level.par()),
            &figure(store.best(&level)),
            level.name().unwrap_or_default(),
        ])?;
    }
    Ok(Exit::Done)
}
