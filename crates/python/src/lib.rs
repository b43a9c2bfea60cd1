//! `spacewar._native`. The Python half checks what users give and makes the arrays that are filled here.

mod batch;
mod room;
mod task;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn value_error(reason: impl ToString) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::batch::{Batch, State};
    #[pymodule_export]
    use crate::room::play;
    #[pymodule_export]
    use crate::task::Task;

    #[pymodule_export]
    const LARGEST_PICTURE: u32 = spacewar_display::Monitor::TUBE_CAP;

    #[pyfunction]
    fn feature_names() -> Vec<String> {
        spacewar_gym::feature_names()
    }
}
