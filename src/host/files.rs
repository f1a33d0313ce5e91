//! Reading and writing whole files, with errors that name them.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// No save, settings file or script is anywhere near this.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Debug, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is larger than the limit of 16 MB")]
    TooLarge,
    #[error("it is not Unicode text, so save it as UTF-8")]
    NotText,
    #[error("it is open in another copy of the game")]
    InUse,
    #[error("line {0} is damaged: {1}")]
    Line(usize, serde_json::Error),
    #[error(transparent)]
    Save(#[from] crate::game::SaveError),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Image(#[from] image::ImageError),
}

impl FileError {
    pub fn is_missing(&self) -> bool {
        matches!(&self.cause, Cause::Io(error) if error.kind() == io::ErrorKind::NotFound)
    }
}

pub(super) fn about<T>(
    path: &Path,
    work: impl FnOnce() -> Result<T, Cause>,
) -> Result<T, FileError> {
    work().map_err(|cause| FileError {
        path: path.to_owned(),
        cause,
    })
}

/// Reads a text file and makes something of it.
pub fn read<T, E: Into<Cause>>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, FileError> {
    about(path, || {
        let mut bytes = Vec::new();
        if fs::File::open(path)?
            .take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)? as u64
            > MOST_BYTES
        {
            return Err(Cause::TooLarge);
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => parse(&text).map_err(Into::into),
            _ => Err(Cause::NotText),
        }
    })
}

/// Replaces a file all at once or not at all, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), FileError> {
    about(path, || {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        Ok(file.commit()?)
    })
}

/// Writes a picture in the format that the path's extension names.
pub fn write_picture(path: &Path, picture: image::RgbaImage) -> Result<(), FileError> {
    let mut bytes = io::Cursor::new(Vec::new());
    let picture = image::DynamicImage::from(picture).into_rgb8();
    about(path, || {
        Ok(picture.write_to(&mut bytes, image::ImageFormat::from_path(path)?)?)
    })?;
    write(path, bytes.get_ref())
}

/// Gives a file that could not be read a new name beside the old, so that it is never overwritten.
pub fn set_aside(path: &Path) -> Result<(), FileError> {
    let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.json")));
    let free = names.find(|name| !name.exists()).unwrap_or_default();
    about(path, || Ok(fs::rename(path, free)?))
}
