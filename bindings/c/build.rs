//! Gives a shared library its own name. Without one, whatever links it would look in the folder where it was built.
//! The Godot add-on uses this too.

use std::env::{self, VarError};

fn main() -> Result<(), VarError> {
    let library = format!("lib{}", env::var("CARGO_PKG_NAME")?.replace('-', "_"));
    let soname = format!("-Wl,-soname,{library}.so");
    let arguments = match env::var("CARGO_CFG_TARGET_OS")?.as_str() {
        "macos" | "ios" => vec!["-install_name".to_owned(), format!("@rpath/{library}.dylib")],
        "linux" => vec![soname],
        // Android 15 can have pages of 16 kB.
        "android" => vec![soname, "-Wl,-z,max-page-size=16384".to_owned()],
        _ => Vec::new(),
    };
    for argument in arguments {
        println!("cargo::rustc-link-arg-cdylib={argument}");
    }
    println!("cargo::rerun-if-changed=../c/build.rs");
    Ok(())
}
