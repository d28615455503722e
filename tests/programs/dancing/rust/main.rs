use std::io::{self, Read};

fn fewest_teams(size: u32, piece: &str) -> u32 {
    match (piece, size) {
        ("K", 1) | ("N", 1..=2) => 1,
        ("K", _) => 4,
        ("N", _) => 2,
        _ => size,
    }
}

fn main() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    for floor in words.chunks(2) {
        let size = floor[0].parse().expect("the size is a number");
        println!("{}", fewest_teams(size, floor[1]));
    }
    Ok(())
}
