//! `native-town FOLDER` writes there the town's content, what native Rust prints for it, and its save.

use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: native-town FOLDER")?);
    let (printed, save) = wherefore_checks::town()?;
    fs::create_dir_all(&folder)?;
    for file in wherefore_checks::town_files()? {
        fs::copy(&file, folder.join(file.file_name().ok_or("no file name")?))?;
    }
    fs::write(folder.join("town.txt"), printed)?;
    Ok(fs::write(folder.join("town.save"), save)?)
}
