//! Lists, alists, tests of kind, and calling functions.

use super::{Builtin, builtin};
use crate::eval::Evaluator;
use crate::{Error, Result, Value, limits};

#[rustfmt::skip]
pub(super) const ALL: &[Builtin] = &[
    builtin("CONS", "first rest", "A new list cell.", |_, all| Value::cons(all[0].clone(), all[1].clone())),
    builtin("LIST", "&rest items", "A new list.", |_, all| Value::list(all.iter().cloned())),
    builtin("CAR", "list", "The first item.", |_, all| car(&all[0])),
    builtin("CDR", "list", "All but the first item.", |_, all| cdr(&all[0])),
    builtin("CAAR", "list", "The car of the car.", |_, all| car(&car(&all[0])?)),
    builtin("CADR", "list", "The car of the cdr.", |_, all| car(&cdr(&all[0])?)),
    builtin("CDAR", "list", "The cdr of the car.", |_, all| cdr(&car(&all[0])?)),
    builtin("CDDR", "list", "The cdr of the cdr.", |_, all| cdr(&cdr(&all[0])?)),
    builtin("FIRST", "list", "The first item.", |_, all| car(&all[0])),
    builtin("SECOND", "list", "The second item.", |lisp, all| car(&nthcdr(lisp, 1, &all[0])?)),
    builtin("THIRD", "list", "The third item.", |lisp, all| car(&nthcdr(lisp, 2, &all[0])?)),
    builtin("REST", "list", "All but the first item.", |_, all| cdr(&all[0])),
    builtin("NTH", "place list", "An item, counting from 0.", |lisp, all| car(&nthcdr(lisp, all[0].integer()?, &all[1])?)),
    builtin("NTHCDR", "count list", "The list without its first few items.", |lisp, all| nthcdr(lisp, all[0].integer()?, &all[1])),
    builtin("LAST", "list", "The last cell.", |lisp, all| Value::list(items(lisp, &all[0])?.pop())),
    builtin("LENGTH", "list", "The number of items.", |lisp, all| Ok(Value::Integer(items(lisp, &all[0])?.len() as i64))),
    builtin("REVERSE", "list", "The items in the other order.", |lisp, all| Value::list(items(lisp, &all[0])?.into_iter().rev())),
    builtin("APPEND", "&rest lists", "The lists joined.", append),
    builtin("MAKE-LIST", "length", "A list of NILs.", make_list),
    builtin("MEMBER", "item list", "The rest of a list from an EQUAL item.", |lisp, all| member(lisp, all, equal)),
    builtin("MEMQ", "item list", "The rest of a list from an EQ item.", |lisp, all| member(lisp, all, identical)),
    builtin("ASSOC", "key alist", "The first pair whose car is EQUAL to a key.", |lisp, all| assoc(lisp, all, equal)),
    builtin("ASSQ", "key alist", "The first pair whose car is EQ to a key.", |lisp, all| assoc(lisp, all, identical)),
    builtin("ACONS", "key value alist", "An alist with a new pair in front.", |_, all| Value::cons(Value::cons(all[0].clone(), all[1].clone())?, all[2].clone())),
    builtin("EQ", "a b", "Whether they are one object, or the same symbol or number.", |_, all| Ok(all[0].is(&all[1]).into())),
    builtin("EQL", "a b", "The same as EQ.", |_, all| Ok(all[0].is(&all[1]).into())),
    builtin("EQUAL", "a b", "Whether they print alike.", |lisp, all| equal(lisp, &all[0], &all[1]).map(Value::from)),
    builtin("NOT", "value", "Whether it is NIL.", |_, all| Ok(all[0].is_nil().into())),
    builtin("NULL", "list", "Whether it is empty.", |_, all| Ok(all[0].is_nil().into())),
    builtin("ATOM", "value", "Whether it is not a list cell.", |_, all| Ok(all[0].split().is_none().into())),
    builtin("CONSP", "value", "Whether it is a list cell.", |_, all| Ok(all[0].split().is_some().into())),
    builtin("LISTP", "value", "Whether it is a list cell or NIL.", |_, all| Ok(matches!(all[0], Value::Cons(_) | Value::Nil).into())),
    builtin("NUMBERP", "value", "Whether it is a number.", |_, all| Ok(matches!(all[0], Value::Integer(_) | Value::Real(_)).into())),
    builtin("SYMBOLP", "value", "Whether it is a symbol.", |_, all| Ok(matches!(all[0], Value::Symbol(_) | Value::Nil).into())),
    builtin("STRINGP", "value", "Whether it is a string.", |_, all| Ok(matches!(all[0], Value::String(_)).into())),
    builtin("FUNCALL", "function &rest arguments", "Calls a function.", |lisp, all| lisp.call(&all[0], &all[1..])),
    builtin("APPLY", "function list &rest more", "Calls a function. The last argument is a list of further ones.", apply),
    builtin("MAPCAR", "function list &rest lists", "A list of a function's values for each item.", mapcar),
    builtin("EVAL", "form", "Evaluates a form.", |lisp, all| lisp.eval(&all[0], &Value::Nil)),
    builtin("SET", "symbol value", "Like SETQ, but the name is evaluated.", |lisp, all| lisp.set(&all[0], all[1].clone(), &Value::Nil).map(|()| all[1].clone())),
    builtin("BOUNDP", "symbol", "Whether a variable has a global value.", |lisp, all| Ok(lisp.global(all[0].text()?).is_some().into())),
];

fn halves(list: &Value) -> Result<(Value, &Value)> {
    match list {
        Value::Nil => Ok((Value::Nil, list)),
        _ => list.split().ok_or_else(|| Error::expected("a list", list)),
    }
}

fn car(list: &Value) -> Result<Value> {
    Ok(halves(list)?.0)
}

fn cdr(list: &Value) -> Result<Value> {
    Ok(halves(list)?.1.clone())
}

/// A list's items, with the walk paid for.
fn items(lisp: &mut Evaluator, list: &Value) -> Result<Vec<Value>> {
    let items = list.to_vec()?;
    lisp.console.spend(items.len() as u64).map(|()| items)
}

fn count(number: i64) -> Result<u64> {
    number.try_into().map_err(|_| Error::expected("a count", &Value::Integer(number)))
}

fn nthcdr(lisp: &mut Evaluator, skipped: i64, mut list: &Value) -> Result<Value> {
    for _ in 0..count(skipped)? {
        if list.is_nil() {
            break;
        }
        lisp.console.spend(1)?;
        list = halves(list)?.1;
    }
    Ok(list.clone())
}

fn append(lisp: &mut Evaluator, lists: &[Value]) -> Result<Value> {
    let Some((last, earlier)) = lists.split_last() else { return Ok(Value::Nil) };
    earlier.iter().try_rfold(last.clone(), |rest, list| Value::list_onto(items(lisp, list)?, rest))
}

fn make_list(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let length = count(arguments[0].integer()?)?;
    let list = Value::list((0..length).map(|_| Value::Nil))?;
    lisp.console.spend(length).map(|()| list)
}

type Same = fn(&mut Evaluator, &Value, &Value) -> Result<bool>;

fn identical(lisp: &mut Evaluator, a: &Value, b: &Value) -> Result<bool> {
    lisp.console.spend(1).map(|()| a.is(b))
}

fn equal(lisp: &mut Evaluator, a: &Value, b: &Value) -> Result<bool> {
    let mut pairs = vec![(a.clone(), b.clone(), 0)];
    while let Some((a, b, depth)) = pairs.pop() {
        limits::check_nesting(depth)?;
        lisp.console.spend(1)?;
        match (&a, &b) {
            _ if a.is(&b) => {}
            (Value::String(a), Value::String(b)) if a == b => {
                lisp.console.spend(a.len() as u64 / 64)?
            }
            (Value::Cons(a), Value::Cons(b)) => {
                pairs
                    .extend([(a.cdr.clone(), b.cdr.clone(), depth), (a.car(), b.car(), depth + 1)]);
            }
            (Value::String(a), _) => {
                return lisp.console.spend(a.len() as u64 / 64).map(|()| false);
            }
            _ => return Ok(false),
        }
    }
    Ok(true)
}

fn member(lisp: &mut Evaluator, arguments: &[Value], same: Same) -> Result<Value> {
    let mut rest = &arguments[1];
    while !rest.is_nil() && !same(lisp, &arguments[0], &car(rest)?)? {
        rest = halves(rest)?.1;
    }
    Ok(rest.clone())
}

fn assoc(lisp: &mut Evaluator, arguments: &[Value], same: Same) -> Result<Value> {
    for pair in items(lisp, &arguments[1])? {
        if !pair.is_nil() && same(lisp, &arguments[0], &car(&pair)?)? {
            return Ok(pair);
        }
    }
    Ok(Value::Nil)
}

fn apply(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let last = arguments.len() - 1;
    lisp.console.spend(last as u64)?;
    let spread = [&arguments[1..last], &items(lisp, &arguments[last])?].concat();
    lisp.call(&arguments[0], &spread)
}

fn mapcar(lisp: &mut Evaluator, arguments: &[Value]) -> Result<Value> {
    let lists = arguments[1..].iter().map(|list| items(lisp, list)).collect::<Result<Vec<_>>>()?;
    let mut values = Vec::new();
    for place in 0..lists.iter().map(Vec::len).min().unwrap_or(0) {
        let row: Vec<_> = lists.iter().map(|list| list[place].clone()).collect();
        values.push(lisp.call(&arguments[0], &row)?);
    }
    Value::list(values)
}
