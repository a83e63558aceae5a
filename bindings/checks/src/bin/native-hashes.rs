//! Prints the hashes that native Rust reaches after the tavern's story and after the epilogue.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [story, epilogue] = wherefore_checks::hashes()?;
    println!("{story:016x} {epilogue:016x}");
    Ok(())
}
