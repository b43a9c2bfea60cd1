//! Lisp's data.

use std::cell::RefCell;
use std::mem::take;
use std::rc::Rc;

use crate::{Error, Result, memory};

/// A Lisp object. Lists cannot be altered once made, so none is circular.
#[derive(Clone, Default)]
pub enum Value {
    /// The empty list, and false.
    #[default]
    Nil,
    /// A fixnum.
    Integer(i64),
    /// A flonum, always finite.
    Real(f64),
    /// In capitals. A keyword's name begins with its colon.
    Symbol(Rc<str>),
    /// Text.
    String(Rc<str>),
    /// A list cell.
    Cons(Rc<Cons>),
    /// A function: its name, parameters and body in the car, and the bindings that it sees in the cdr.
    Closure(Rc<Cons>),
}

/// The one kind of cell, from which lists, bindings and functions are all built. So there is one
/// count of memory, and one way to free it without recursion.
pub struct Cons {
    /// Altered only in a binding, by `setq`.
    pub(crate) car: RefCell<Value>,
    pub(crate) cdr: Value,
}

impl Cons {
    pub(crate) fn new(car: Value, cdr: Value) -> Result<Rc<Cons>> {
        memory::take_cell()?;
        Ok(Rc::new(Cons { car: RefCell::new(car), cdr }))
    }

    pub(crate) fn car(&self) -> Value {
        self.car.borrow().clone()
    }

    /// Takes out the halves, and gives those cells that nothing else holds.
    fn orphans(&mut self) -> [Option<Cons>; 2] {
        [self.car.take(), take(&mut self.cdr)].map(|half| match half {
            Value::Cons(cell) | Value::Closure(cell) => Rc::into_inner(cell),
            _ => None,
        })
    }
}

impl Drop for Cons {
    fn drop(&mut self) {
        memory::return_cell();
        let (mut found, mut waiting) = (self.orphans(), Vec::new());
        loop {
            let [car, cdr] = found;
            waiting.extend(car);
            let Some(mut next) = cdr.or_else(|| waiting.pop()) else { break };
            found = next.orphans();
        }
    }
}

impl Value {
    /// The symbol of this name, in any case.
    pub fn symbol(name: &str) -> Value {
        match name.to_ascii_uppercase().as_str() {
            "NIL" => Value::Nil,
            name => Value::Symbol(name.into()),
        }
    }

    /// A new list cell.
    pub fn cons(car: Value, cdr: Value) -> Result<Value> {
        Cons::new(car, cdr).map(Value::Cons)
    }

    /// A new list.
    pub fn list(
        items: impl IntoIterator<Item = Value, IntoIter: DoubleEndedIterator>,
    ) -> Result<Value> {
        Value::list_onto(items, Value::Nil)
    }

    pub(crate) fn list_onto(
        items: impl IntoIterator<Item = Value, IntoIter: DoubleEndedIterator>,
        tail: Value,
    ) -> Result<Value> {
        items.into_iter().try_rfold(tail, |rest, item| Value::cons(item, rest))
    }

    /// Whether this is `NIL`.
    pub fn is_nil(&self) -> bool {
        matches!(self, Value::Nil)
    }

    /// The halves of a cell.
    pub fn split(&self) -> Option<(Value, &Value)> {
        match self {
            Value::Cons(cell) => Some((cell.car(), &cell.cdr)),
            _ => None,
        }
    }

    /// The items of a list, up to wherever its cells end.
    pub fn items(&self) -> impl Iterator<Item = Value> {
        std::iter::successors(self.split(), |(_, rest)| rest.split()).map(|(item, _)| item)
    }

    /// The items of a list that ends properly.
    pub fn to_vec(&self) -> Result<Vec<Value>> {
        let (mut items, mut rest) = (Vec::new(), self);
        while let Some((item, after)) = rest.split() {
            items.push(item);
            rest = after;
        }
        if rest.is_nil() { Ok(items) } else { Err(Error::expected("a list", self)) }
    }

    /// The number, which must be whole.
    pub fn integer(&self) -> Result<i64> {
        match *self {
            Value::Integer(number) => Ok(number),
            _ => Err(Error::expected("a whole number", self)),
        }
    }

    /// The number, of either kind.
    pub fn real(&self) -> Result<f64> {
        match *self {
            Value::Integer(number) => Ok(number as f64),
            Value::Real(number) => Ok(number),
            _ => Err(Error::expected("a number", self)),
        }
    }

    /// The text of a string, or the name of a symbol.
    pub fn text(&self) -> Result<&str> {
        match self {
            Value::String(text) | Value::Symbol(text) => Ok(text),
            _ => Err(Error::expected("a string or a symbol", self)),
        }
    }

    /// Whether these are one object, or the same number or symbol.
    pub fn is(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Nil, Value::Nil) => true,
            (Value::Integer(a), Value::Integer(b)) => a == b,
            (Value::Real(a), Value::Real(b)) => a == b,
            (Value::Symbol(a), Value::Symbol(b)) => a == b,
            (Value::String(a), Value::String(b)) => Rc::ptr_eq(a, b),
            (Value::Cons(a), Value::Cons(b)) | (Value::Closure(a), Value::Closure(b)) => {
                Rc::ptr_eq(a, b)
            }
            _ => false,
        }
    }
}

impl From<bool> for Value {
    fn from(truth: bool) -> Value {
        thread_local!(static TRUE: Value = Value::symbol("T"));
        if truth { TRUE.with(Value::clone) } else { Value::Nil }
    }
}
