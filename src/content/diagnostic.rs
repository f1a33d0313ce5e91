//! A mistake in a content file: where it is, what caused it and how to fix it.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Severity {
    Error,
    Warning,
}

/// Sorts by file, then by place.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Diagnostic {
    pub path: String,
    /// From 1.
    pub line: usize,
    /// From 1, in characters.
    pub column: usize,
    pub severity: Severity,
    pub cause: String,
    pub fix: String,
}

impl Diagnostic {
    /// An error in a file as a whole. [`Self::at`] and [`Self::at_byte`] say where in it.
    pub fn error(
        path: impl Into<String>,
        cause: impl Into<String>,
        fix: impl Into<String>,
    ) -> Self {
        Self {
            path: path.into(),
            line: 1,
            column: 1,
            severity: Severity::Error,
            cause: cause.into(),
            fix: fix.into(),
        }
    }

    pub fn at(self, line: usize, column: usize) -> Self {
        Self {
            line,
            column,
            ..self
        }
    }

    /// Places it at a byte offset into the file's text.
    pub fn at_byte(self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        let line = 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count();
        self.at(line, 1 + before[line_start..].chars().count())
    }

    pub fn into_warning(self) -> Self {
        Self {
            severity: Severity::Warning,
            ..self
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            path,
            line,
            column,
            cause,
            fix,
            ..
        } = self;
        let label = if self.is_error() { "" } else { "warning: " };
        write!(out, "{path}:{line}:{column}: {label}{cause}; {fix}")
    }
}

impl std::error::Error for Diagnostic {}
