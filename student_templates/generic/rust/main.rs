use std::io::{self, Read};

fn solve(_lines: &[&str]) {
    // TODO: rename _lines to lines, work out the answer, and show it with println!().
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let lines: Vec<&str> = text.lines().collect();
    solve(&lines);
    Ok(())
}
