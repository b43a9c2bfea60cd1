//! The evaluator. Variables are lexical, except the host's and those of `defvar`.

use std::rc::Rc;

use crate::interpreter::BASES;
use crate::value::Cons;
use crate::{
    Console, Error, Host, Interpreter, Result, Topic, Value, builtins, limits, special_forms,
};

pub(crate) struct Evaluator<'a> {
    pub lisp: &'a mut Interpreter,
    pub host: &'a mut dyn Host,
    pub console: &'a mut Console,
    depth: usize,
}

/// The lexical bindings in force: a list of a value, its name, a value, its name and so on.
pub(crate) type Scope = Value;

/// What is left to do. Handing back the last form keeps a tail call off the stack.
pub(crate) enum Next {
    Value(Value),
    Eval(Value, Scope),
}

/// Bindings being made, and the special variables to put back when they end.
pub(crate) struct Frame {
    pub scope: Scope,
    shadowed: Vec<(Rc<str>, Option<Value>)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        lisp: &'a mut Interpreter,
        host: &'a mut dyn Host,
        console: &'a mut Console,
    ) -> Self {
        Evaluator { lisp, host, console, depth: 0 }
    }

    pub fn eval(&mut self, form: &Value, scope: &Scope) -> Result<Value> {
        match form {
            Value::Cons(_) => self.finish(Next::Eval(form.clone(), scope.clone())),
            atom => self.atom(atom, scope),
        }
    }

    /// Counts a level of nesting for as long as `work` takes.
    pub fn deeper<T>(
        &mut self,
        levels: usize,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        if self.depth + levels > limits::DEPTH {
            return Err(too_deep());
        }
        self.depth += levels;
        let result = work(self);
        self.depth -= levels;
        result
    }

    pub fn finish(&mut self, mut next: Next) -> Result<Value> {
        self.deeper(1, |this| {
            loop {
                next = match next {
                    Next::Value(value) => return Ok(value),
                    Next::Eval(Value::Cons(form), scope) => this.compound(&form, &scope)?,
                    Next::Eval(atom, scope) => return this.atom(&atom, &scope),
                }
            }
        })
    }

    fn atom(&mut self, atom: &Value, scope: &Scope) -> Result<Value> {
        self.console.spend(1)?;
        match atom {
            Value::Symbol(name) if !is_constant(name) => match self.binding(name, scope)? {
                Some(binding) => Ok(binding.car()),
                None => self.global(name).ok_or_else(|| self.unknown("variable", name)),
            },
            constant => Ok(constant.clone()),
        }
    }

    fn compound(&mut self, form: &Cons, scope: &Scope) -> Result<Next> {
        let (head, mut arguments) = (form.car(), form.cdr.to_vec()?);
        self.console.spend(1 + arguments.len() as u64 / 4)?;
        if let Value::Symbol(name) = &head
            && let Some(special) = special_forms::find(name)
        {
            Topic::check_arguments(name, special.parameters, arguments.len())?;
            return (special.run)(self, &arguments, scope);
        }
        for argument in &mut arguments {
            *argument = self.eval(argument, scope)?;
        }
        self.start_call(&head, &arguments, scope)
    }

    pub fn call(&mut self, function: &Value, arguments: &[Value]) -> Result<Value> {
        self.console.spend(1)?;
        self.deeper(2, |this| {
            this.start_call(function, arguments, &Value::Nil).and_then(|next| this.finish(next))
        })
    }

    /// A function is a closure, a name, or a lambda form, which sees `scope`.
    #[inline(never)]
    fn start_call(&mut self, function: &Value, arguments: &[Value], scope: &Scope) -> Result<Next> {
        match function {
            Value::Closure(closure) => self.enter(&closure.car(), &closure.cdr, arguments),
            Value::Cons(lambda) if lambda.car().text().is_ok_and(|name| name == "LAMBDA") => {
                self.enter(function, scope, arguments)
            }
            Value::Symbol(name) => {
                if let Some(own) = self.lisp.functions.get(name).cloned() {
                    self.start_call(&own, arguments, scope)
                } else if let Some(builtin) = builtins::find(name) {
                    Topic::check_arguments(name, builtin.parameters, arguments.len())?;
                    (builtin.run)(self, arguments).map(Next::Value)
                } else {
                    let called = self.host.call(name, arguments, self.console);
                    called.unwrap_or_else(|| Err(self.unknown("function", name))).map(Next::Value)
                }
            }
            _ => Err(Error::expected("a function", function)),
        }
    }

    /// `definition` is a list of the name, the parameters and the forms of the body.
    fn enter(&mut self, definition: &Value, scope: &Scope, arguments: &[Value]) -> Result<Next> {
        let parts = definition.to_vec()?;
        let [name, parameters, body @ ..] = &parts[..] else {
            return Err(Error::expected("a function", definition));
        };
        let mismatch = |count| {
            Error::new(format!("{name} was given {count} arguments, but takes {parameters}"))
        };
        self.with_bindings(scope, body, |this, frame| {
            let (mut left, mut optional, mut gathering) = (arguments, false, false);
            for parameter in parameters.to_vec()? {
                this.console.spend(1)?;
                match if let Value::Symbol(name) = &parameter { name } else { "" } {
                    "&OPTIONAL" => optional = true,
                    "&REST" => gathering = true,
                    _ if gathering => {
                        this.console.spend(left.len() as u64)?;
                        this.bind(
                            frame,
                            &parameter,
                            Value::list(std::mem::take(&mut left).iter().cloned())?,
                        )?;
                    }
                    _ => {
                        let (variable, default) = variable_and_form(&parameter)?;
                        let value = match left.split_off_first() {
                            Some(given) => given.clone(),
                            None if optional => this.eval(&default, &frame.scope)?,
                            None => return Err(mismatch(arguments.len())),
                        };
                        this.bind(frame, &variable, value)?;
                    }
                }
            }
            if left.is_empty() { Ok(()) } else { Err(mismatch(arguments.len())) }
        })
    }

    /// Evaluates all of a body but its last form.
    pub fn body(&mut self, forms: &[Value], scope: &Scope) -> Result<Next> {
        let Some((last, earlier)) = forms.split_last() else { return Ok(Next::Value(Value::Nil)) };
        for form in earlier {
            self.eval(form, scope)?;
        }
        Ok(Next::Eval(last.clone(), scope.clone()))
    }

    /// Runs a body under the bindings that `bind` makes. Special variables are put back even after an error.
    pub fn with_bindings(
        &mut self,
        scope: &Scope,
        body: &[Value],
        bind: impl FnOnce(&mut Self, &mut Frame) -> Result<()>,
    ) -> Result<Next> {
        let mut frame = Frame { scope: scope.clone(), shadowed: Vec::new() };
        // Counted twice, since binding takes about twice the stack of a plain call.
        let next = self
            .deeper(2, |this| bind(this, &mut frame).and_then(|()| this.body(body, &frame.scope)));
        if frame.shadowed.is_empty() {
            return next;
        }
        let value = next.and_then(|next| self.deeper(2, |this| this.finish(next)));
        for (name, before) in frame.shadowed.into_iter().rev() {
            match before {
                // The form may have run out of steps, and these must be spent all the same.
                Some(before) if self.host.variable(&name).is_some() => {
                    self.host.set_variable(&name, &before, &mut Console::default())?;
                }
                before => self.lisp.globals.entry(name).or_default().value = before,
            }
        }
        value.map(Next::Value)
    }

    pub fn bind(&mut self, frame: &mut Frame, variable: &Value, value: Value) -> Result<()> {
        let name = variable_name(variable)?;
        if self.lisp.globals.get(name).is_some_and(|global| global.special)
            || self.host.variable(name).is_some()
        {
            let before = self.global(name);
            self.set_global(name, value)?;
            frame.shadowed.push((name.clone(), before));
        } else {
            frame.scope = Value::list_onto([value, variable.clone()], frame.scope.clone())?;
        }
        Ok(())
    }

    fn binding<'s>(
        &mut self,
        name: &Rc<str>,
        mut scope: &'s Scope,
    ) -> Result<Option<&'s Rc<Cons>>> {
        let mut passed = 0;
        let found = loop {
            let Value::Cons(value) = scope else { break None };
            let Value::Cons(named) = &value.cdr else { break None };
            if matches!(&*named.car.borrow(), Value::Symbol(bound) if bound == name) {
                break Some(value);
            }
            (scope, passed) = (&named.cdr, passed + 1);
        };
        self.console.spend(passed / 8).map(|()| found)
    }

    pub fn set(&mut self, variable: &Value, value: Value, scope: &Scope) -> Result<()> {
        let name = variable_name(variable)?;
        match self.binding(name, scope)? {
            Some(binding) => {
                if matches!(value, Value::Cons(_) | Value::Closure(_)) {
                    self.lisp.altered.note(binding);
                }
                binding.car.replace(value);
            }
            None => self.set_global(name, value)?,
        }
        Ok(())
    }

    pub fn global(&self, name: &str) -> Option<Value> {
        self.host.variable(name).or_else(|| self.lisp.globals.get(name)?.value.clone())
    }

    pub fn set_global(&mut self, name: &Rc<str>, value: Value) -> Result<()> {
        if self.host.variable(name).is_some() {
            return self.host.set_variable(name, &value, self.console);
        }
        if BASES.iter().any(|base| base.0 == &**name) && !matches!(value, Value::Integer(2..=10)) {
            return Err(Error::new(format!(
                "{name} must be a whole number from 2 to 10, not {value}"
            )));
        }
        if !self.lisp.globals.contains_key(name)
            && let Some(objection) = self.host.objection(name)
        {
            return Err(Error::new(objection));
        }
        self.lisp.globals.entry(name.clone()).or_default().value = Some(value);
        Ok(())
    }

    #[cold]
    fn unknown(&self, kind: &str, name: &str) -> Error {
        let topics = self.lisp.topics(self.host.topics());
        let likeness = |topic: &&Topic| {
            (strsim::normalized_damerau_levenshtein(name, &topic.name) * 100.0) as u32
        };
        let nearest = topics.iter().max_by_key(likeness).filter(|topic| likeness(topic) >= 50);
        match (self.host.objection(name).filter(|_| kind == "variable"), nearest) {
            (Some(objection), _) => Error::new(objection),
            (_, Some(topic))
                if topic.name != name || topic.parameters.is_some() != (kind == "function") =>
            {
                Error::new(format!("there is no {kind} {name}; the nearest is {}", topic.usage()))
            }
            _ => Error::new(format!("there is no {kind} {name}")),
        }
    }
}

#[cold]
fn too_deep() -> Error {
    Error::new(format!("stack overflow: calls may be nested at most {} deep", limits::DEPTH))
}

fn is_constant(name: &str) -> bool {
    name == "T" || name.starts_with(':')
}

pub(crate) fn variable_name(variable: &Value) -> Result<&Rc<str>> {
    match variable {
        Value::Symbol(name) if !is_constant(name) => Ok(name),
        _ => Err(Error::expected("a name that can be given a value", variable)),
    }
}

/// Reads `name` or `(name form)`.
pub(crate) fn variable_and_form(binding: &Value) -> Result<(Value, Value)> {
    let mut items = binding.items();
    match (items.next(), items.next(), items.next()) {
        (None, ..) => Ok((binding.clone(), Value::Nil)),
        (Some(variable), form, None) => Ok((variable, form.unwrap_or_default())),
        _ => Err(Error::expected("a binding such as (X 1)", binding)),
    }
}
