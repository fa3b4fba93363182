//! The zip of the Windows package.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Writes the files in `folder` to `zip`. Extract All makes a folder for them.
pub(super) fn write(folder: &Path, zip: &Path, compresses: bool) -> Result<()> {
    let mut files = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    files.sort_by_key(|file| file.file_name());
    let method = if compresses { CompressionMethod::Deflated } else { CompressionMethod::Stored };
    let options = SimpleFileOptions::default().compression_method(method);
    let mut zip = ZipWriter::new(File::create(zip)?);
    for file in files {
        zip.start_file(file.file_name().to_string_lossy(), options)?;
        io::copy(&mut File::open(file.path())?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}
