//! The forms that do not simply evaluate their arguments.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::eval::{Evaluator, Next, Scope, variable_and_form, variable_name};
use crate::value::Cons;
use crate::{Error, Result, Value, builtins};

/// `run` is given only as many arguments as `parameters` allows.
pub(crate) struct SpecialForm {
    pub name: &'static str,
    pub parameters: &'static str,
    pub meaning: &'static str,
    pub run: Run,
}

type Run = fn(&mut Evaluator, &[Value], &Scope) -> Result<Next>;

const fn form(
    name: &'static str,
    parameters: &'static str,
    meaning: &'static str,
    run: Run,
) -> SpecialForm {
    SpecialForm { name, parameters, meaning, run }
}

#[rustfmt::skip]
pub(crate) static ALL: [SpecialForm; 20] = [
    form("QUOTE", "form", "The form itself. 'X is short for it.", |_, forms, _| Ok(Next::Value(forms[0].clone()))),
    form("FUNCTION", "name", "The function of a name or lambda form. #'F is short for it.", function),
    form("SETQ", "&rest variables-and-values", "Gives each variable the value after it.", setq),
    form("PROGN", "&rest forms", "Evaluates the forms in turn.", |lisp, forms, scope| lisp.body(forms, scope)),
    form("IF", "test then &rest else", "Chooses by a test. Only NIL is false.", choose),
    form("WHEN", "test &rest forms", "Evaluates the forms if the test holds.", |lisp, forms, scope| only_if(true, lisp, forms, scope)),
    form("UNLESS", "test &rest forms", "Evaluates the forms if the test fails.", |lisp, forms, scope| only_if(false, lisp, forms, scope)),
    form("COND", "&rest clauses", "Runs the first (test form ...) whose test holds.", cond),
    form("AND", "&rest forms", "NIL at the first form that is NIL, or else the last value.", |lisp, forms, scope| connect(true, lisp, forms, scope)),
    form("OR", "&rest forms", "The first value that is not NIL.", |lisp, forms, scope| connect(false, lisp, forms, scope)),
    form("LET", "bindings &rest forms", "Evaluates the forms with ((name value) ...) bound.", bind_together),
    form("LET*", "bindings &rest forms", "Like LET, but each value sees the bindings before it.", bind_in_turn),
    form("LAMBDA", "parameters &rest forms", "A function with no name. It can take &optional and &rest.", lambda),
    form("DEFUN", "name parameters &rest forms", "Defines a function.", defun),
    form("DEFVAR", "name &optional value documentation", "Makes a special variable, and sets it if it has no value.", defvar),
    form("DOTIMES", "counter &rest forms", "Repeats: (dotimes (i 3) (print i)) prints 0, 1 and 2.", dotimes),
    form("DOLIST", "walker &rest forms", "Repeats for each item: (dolist (x '(a b)) (print x)).", dolist),
    form("LOOP", "&rest forms", "Repeats until RETURN.", endlessly),
    form("RETURN", "&optional value", "Leaves the nearest loop.", leave),
    form("PUSH", "item variable", "Puts an item on the front of a variable's list.", push),
];

pub(crate) fn find(name: &str) -> Option<&'static SpecialForm> {
    static BY_NAME: LazyLock<FxHashMap<&str, &SpecialForm>> =
        LazyLock::new(|| ALL.iter().map(|form| (form.name, form)).collect());
    BY_NAME.get(name).copied()
}

fn function(_: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    Ok(match &forms[0] {
        name @ Value::Symbol(_) => Next::Value(name.clone()),
        lambda => Next::Eval(lambda.clone(), scope.clone()),
    })
}

fn setq(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let (pairs, odd) = forms.as_chunks();
    if let [variable] = odd {
        return Err(Error::new(format!("SETQ has no value for {variable}")));
    }
    let mut value = Value::Nil;
    for [variable, form] in pairs {
        value = lisp.eval(form, scope)?;
        lisp.set(variable, value.clone(), scope)?;
    }
    Ok(Next::Value(value))
}

fn push(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let list = Value::cons(lisp.eval(&forms[0], scope)?, lisp.eval(&forms[1], scope)?)?;
    lisp.set(&forms[1], list.clone(), scope).map(|()| Next::Value(list))
}

fn choose(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let branch = if lisp.eval(&forms[0], scope)?.is_nil() { &forms[2..] } else { &forms[1..2] };
    lisp.body(branch, scope)
}

fn only_if(wanted: bool, lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let holds = !lisp.eval(&forms[0], scope)?.is_nil();
    lisp.body(if holds == wanted { &forms[1..] } else { &[] }, scope)
}

fn cond(lisp: &mut Evaluator, clauses: &[Value], scope: &Scope) -> Result<Next> {
    for clause in clauses {
        let (test, body) = clause.split().ok_or_else(|| Error::expected("a clause", clause))?;
        match lisp.eval(&test, scope)? {
            Value::Nil => {}
            value if body.is_nil() => return Ok(Next::Value(value)),
            _ => return lisp.body(&body.to_vec()?, scope),
        }
    }
    Ok(Next::Value(Value::Nil))
}

/// `and` goes on while forms are true, and `or` while they are false.
fn connect(goes_on: bool, lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let Some((last, earlier)) = forms.split_last() else { return Ok(Next::Value(goes_on.into())) };
    for form in earlier {
        let value = lisp.eval(form, scope)?;
        if value.is_nil() == goes_on {
            return Ok(Next::Value(value));
        }
    }
    Ok(Next::Eval(last.clone(), scope.clone()))
}

fn bind_together(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let mut bindings = Vec::new();
    for binding in forms[0].to_vec()? {
        let (variable, form) = variable_and_form(&binding)?;
        bindings.push((variable, lisp.eval(&form, scope)?));
    }
    lisp.with_bindings(scope, &forms[1..], |lisp, frame| {
        bindings.into_iter().try_for_each(|(variable, value)| lisp.bind(frame, &variable, value))
    })
}

fn bind_in_turn(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    lisp.with_bindings(scope, &forms[1..], |lisp, frame| {
        for binding in forms[0].to_vec()? {
            let (variable, form) = variable_and_form(&binding)?;
            let value = lisp.eval(&form, &frame.scope)?;
            lisp.bind(frame, &variable, value)?;
        }
        Ok(())
    })
}

fn closure(lisp: &mut Evaluator, name: Value, forms: &[Value], scope: &Scope) -> Result<Value> {
    lisp.console.spend((forms.len() + forms[0].to_vec()?.len()) as u64)?;
    let definition = Value::cons(name, Value::list(forms.iter().cloned())?)?;
    Cons::new(definition, scope.clone()).map(Value::Closure)
}

fn lambda(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    closure(lisp, Value::symbol("LAMBDA"), forms, scope).map(Next::Value)
}

fn defun(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let name = variable_name(&forms[0])?;
    if find(name).is_some() {
        return Err(Error::new(format!("{name} is a special form, and cannot be defined again")));
    }
    if builtins::find(name).is_some() {
        lisp.console.line(&format!("; {name} now means your function."))?;
    }
    let function = closure(lisp, forms[0].clone(), &forms[1..], scope)?;
    lisp.lisp.functions.insert(name.clone(), function);
    Ok(Next::Value(forms[0].clone()))
}

fn defvar(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    let name = variable_name(&forms[0])?;
    if lisp.host.variable(name).is_none() {
        lisp.lisp.globals.entry(name.clone()).or_default().special = true;
    }
    if let (None, Some(form)) = (lisp.global(name), forms.get(1)) {
        let value = lisp.eval(form, scope)?;
        lisp.set_global(name, value)?;
    }
    Ok(Next::Value(forms[0].clone()))
}

fn dotimes(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    repeat(lisp, forms, scope, |count| {
        let count = count.integer()?;
        Ok(((0..count).map(Value::Integer), Value::Integer(count.max(0))))
    })
}

fn dolist(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    repeat(lisp, forms, scope, |list| Ok((list.to_vec()?.into_iter(), Value::Nil)))
}

/// Runs `((variable source result) form ...)`. `values` gives the variable's, and its last for the result.
fn repeat<I: Iterator<Item = Value>>(
    lisp: &mut Evaluator,
    forms: &[Value],
    scope: &Scope,
    values: impl FnOnce(Value) -> Result<(I, Value)>,
) -> Result<Next> {
    let head = forms[0].to_vec()?;
    let [variable, source, result @ ..] = &head[..] else {
        return Err(Error::expected(
            "a variable and what it runs through, such as (I 10)",
            &forms[0],
        ));
    };
    let (values, last) = values(lisp.eval(source, scope)?)?;
    // A list has been walked already, even if the loop is left at once.
    lisp.console.spend(if last.is_nil() { values.size_hint().0 as u64 } else { 0 })?;
    let mut with = |value, body| {
        lisp.console.spend(1)?;
        let next =
            lisp.with_bindings(scope, body, |lisp, frame| lisp.bind(frame, variable, value))?;
        lisp.deeper(2, |lisp| lisp.finish(next))
    };
    let looped = values.into_iter().try_for_each(|value| with(value, &forms[1..]).map(drop));
    caught(looped.and_then(|()| with(last, result)))
}

fn endlessly(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    loop {
        let turn = lisp.console.spend(1).and_then(|()| lisp.body(forms, scope));
        if let ended @ Err(_) = turn.and_then(|next| lisp.finish(next)) {
            return caught(ended);
        }
    }
}

fn leave(lisp: &mut Evaluator, forms: &[Value], scope: &Scope) -> Result<Next> {
    Err(Error::Return(lisp.eval(forms.first().unwrap_or(&Value::Nil), scope)?))
}

fn caught(result: Result<Value>) -> Result<Next> {
    match result {
        Ok(value) | Err(Error::Return(value)) => Ok(Next::Value(value)),
        Err(error) => Err(error),
    }
}
