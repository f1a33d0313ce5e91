//! The desktop's apps as rules may know of them.

#[derive(Debug, Clone)]
pub struct AppStatus {
    pub id: &'static str,
    pub title: String,
    pub running: bool,
    pub minimised: bool,
}
