//! Writes `wherefore.h` from the code of the C binding.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    Ok(std::fs::write(wherefore_checks::HEADER, wherefore_checks::header()?)?)
}
