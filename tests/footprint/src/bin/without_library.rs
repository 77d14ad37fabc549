//! What `with_library` does besides parsing: reads a file and prints a number.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let bytes = std::fs::read(std::env::args_os().nth(1).ok_or("expected a file")?)?;
    println!("{}", bytes.len());
    Ok(())
}
