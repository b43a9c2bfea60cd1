//! The count of live cells, and freeing what counting references cannot.

use std::cell::Cell;
use std::rc::{Rc, Weak};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::value::Cons;
use crate::{Error, Result, Value, limits};

/// Cells that a form may make even when memory is full, so that one can be typed to free some.
const RESERVE: usize = 1000;

thread_local! {
    static LIVE: Cell<usize> = const { Cell::new(0) };
    static CEILING: Cell<usize> = const { Cell::new(limits::CELLS) };
}

pub fn begin_form() {
    CEILING.set(limits::CELLS.max(LIVE.get() + RESERVE));
}

pub fn take_cell() -> Result<()> {
    if LIVE.get() >= CEILING.get() {
        return Err(Error::new(format!(
            "out of memory: there is room for {} cells",
            limits::CELLS
        )));
    }
    LIVE.set(LIVE.get() + 1);
    Ok(())
}

pub fn return_cell() {
    LIVE.set(LIVE.get() - 1);
}

/// The bindings that `setq` has pointed at a cell. Every cycle passes through one, as when a
/// function is stored in a variable that it can see.
#[derive(Default)]
pub struct Altered(FxHashMap<*const Cons, Weak<Cons>>);

impl Altered {
    pub fn note(&mut self, binding: &Rc<Cons>) {
        self.0.entry(Rc::as_ptr(binding)).or_insert_with(|| Rc::downgrade(binding));
    }

    /// Between forms, when memory is getting short, empties those that `roots` do not lead to.
    pub fn collect<'a>(&mut self, roots: impl Iterator<Item = &'a Value>) {
        self.0.retain(|_, binding| binding.strong_count() > 0);
        if self.0.is_empty() || LIVE.get() < limits::CELLS / 4 {
            return;
        }
        let (mut reached, mut waiting) = (FxHashSet::default(), Vec::from_iter(roots.cloned()));
        while let Some(value) = waiting.pop() {
            if let Value::Cons(cell) | Value::Closure(cell) = value
                && reached.insert(Rc::as_ptr(&cell))
            {
                waiting.extend([cell.cdr.clone(), cell.car()]);
            }
        }
        drop(Altered(self.0.extract_if(|binding, _| !reached.contains(binding)).collect()));
    }
}

impl Drop for Altered {
    fn drop(&mut self) {
        self.0.values().filter_map(Weak::upgrade).for_each(|binding| drop(binding.car.take()));
    }
}
