//! Evaluates C constant expressions, with C's integer types and conversions.

use tree_sitter::Node;

use super::declarations::Lowering;
use super::scalars::simple_type;
use super::{MAX_DEPTH, SyntaxError, Unit, child, named_children, syntax_tree};
use crate::facts::{Constant, Scalar, Tag, Type};

type Result<T> = std::result::Result<T, SyntaxError>;

/// The names that an expression may use.
pub(crate) trait Scope {
    /// The value of an enumerator or macro.
    fn value(&self, name: &str) -> Option<Constant>;

    /// The integer type that holds a value of a named type. A pointer is held by `uintptr_t`.
    fn integer_type(&self, _ty: &Type) -> Option<Scalar> {
        None
    }

    /// The size of a type that is not arithmetic.
    fn size_of(&self, _ty: &Type) -> Option<u64> {
        None
    }
}

impl<F: Fn(&str) -> Option<Constant>> Scope for F {
    fn value(&self, name: &str) -> Option<Constant> {
        self(name)
    }
}

/// The value of `text`, or why it is not a constant.
pub(crate) fn evaluate(text: &str, scope: &dyn Scope) -> Result<Constant> {
    let text = text.trim();
    // Most constants are one literal, and need no parser.
    if let Ok(literal) = integer_literal(text) {
        return Ok(literal);
    }
    let source = format!("int x = ({text});");
    let tree = syntax_tree(&source);
    let root = tree.root_node();
    let (false, &[declaration]) = (root.has_error(), &named_children(root)[..]) else {
        return Err(SyntaxError::new("it is not an expression"));
    };
    let value = child(child(declaration, "declarator")?, "value")?;
    Evaluator {
        lowering: Lowering::new(&source, 0, &mut Unit::default()),
        scope,
    }
    .expression(value, 0)
}

struct Evaluator<'a> {
    lowering: Lowering<'a>,
    scope: &'a dyn Scope,
}

impl Evaluator<'_> {
    fn expression(&mut self, node: Node<'_>, depth: usize) -> Result<Constant> {
        if depth > MAX_DEPTH {
            return Err(SyntaxError::too_deep());
        }
        let (text, depth) = (self.lowering.text(node), depth + 1);
        let not_constant = || SyntaxError::new(format!("`{text}` is not a known constant"));
        match (node.kind(), &named_children(node)[..]) {
            ("number_literal", _) => number(text),
            ("char_literal", _) => match text.as_bytes() {
                [b'\'', byte, b'\''] => Ok(integer((*byte).into(), Scalar::Int)),
                _ => Err(not_constant()),
            },
            ("string_literal", _) if text.starts_with('"') && !text.contains(['\\', '\0']) => {
                Ok(Constant::Text(text.trim_matches('"').to_owned()))
            }
            ("identifier", _) => self.scope.value(text).ok_or_else(not_constant),
            ("parenthesized_expression", &[inner]) => self.expression(inner, depth),
            ("cast_expression", _) => {
                let (_, ty) = self.lowering.typed_name(child(node, "type")?, depth)?;
                let value = self.expression(child(node, "value")?, depth)?;
                self.cast(&value, ty)
            }
            // Without a symbol table, the grammar reads `(name)(1)` as a call.
            ("call_expression", &[callee, arguments]) => {
                match (
                    self.type_in_parentheses(callee),
                    &named_children(arguments)[..],
                ) {
                    (Some(ty), &[argument]) => {
                        let value = self.expression(argument, depth)?;
                        self.cast(&value, ty)
                    }
                    _ => Err(not_constant()),
                }
            }
            ("sizeof_expression", &[operand]) => {
                let ty = match operand.kind() {
                    "type_descriptor" => self.lowering.typed_name(operand, depth)?.1,
                    _ => simple_type(self.lowering.text(operand).trim_matches(['(', ')']))?,
                };
                let size = match ty {
                    Type::Scalar(scalar) => scalar.bytes(),
                    _ => self.scope.size_of(&ty).ok_or_else(not_constant)?,
                };
                Ok(integer(size.into(), Scalar::Size))
            }
            ("unary_expression", &[operand]) => {
                let operand = self.expression(operand, depth)?;
                self.unary(self.lowering.text(child(node, "operator")?), &operand)
            }
            ("binary_expression", &[left, right]) => {
                let operator = self.lowering.text(child(node, "operator")?);
                let right = self.expression(right, depth)?;
                // It reads `(name)-1` as a subtraction, too.
                if let ("-" | "+", Some(ty)) = (operator, self.type_in_parentheses(left)) {
                    return self.cast(&self.unary(operator, &right)?, ty);
                }
                let left = self.expression(left, depth)?;
                binary(operator, self.promoted(&left)?, self.promoted(&right)?)
            }
            ("conditional_expression", &[condition, yes, no]) => {
                let mut operand = |node| {
                    self.expression(node, depth)
                        .and_then(|value| self.promoted(&value))
                };
                let (condition, yes, no) = (operand(condition)?, operand(yes)?, operand(no)?);
                Ok(integer(
                    if condition.0 == 0 { no.0 } else { yes.0 },
                    common_type(yes.1, no.1),
                ))
            }
            _ => Err(not_constant()),
        }
    }

    fn type_in_parentheses(&self, node: Node<'_>) -> Option<Type> {
        let name = self
            .lowering
            .text(node)
            .strip_prefix('(')?
            .strip_suffix(')')?;
        simple_type(name)
            .ok()
            .filter(|ty| self.holder(ty).is_some())
    }

    fn holder(&self, ty: &Type) -> Option<Scalar> {
        match ty {
            Type::Scalar(scalar) => scalar.is_integer().then_some(*scalar),
            Type::Pointer { .. } => Some(Scalar::UintPointer),
            _ => self.scope.integer_type(ty),
        }
    }

    fn cast(&self, value: &Constant, ty: Type) -> Result<Constant> {
        let unknown = || SyntaxError::new(format!("`{ty}` is not a known integer or pointer type"));
        let value = wrap(
            self.promoted(value)?.0,
            self.holder(&ty).ok_or_else(unknown)?,
        );
        Ok(Constant::Integer { value, ty })
    }

    /// An integer operand after C's promotions.
    fn promoted(&self, constant: &Constant) -> Result<(i128, Scalar)> {
        let not_integer = || SyntaxError::new("an operand is not an integer");
        let Constant::Integer { value, ty } = constant else {
            return Err(not_integer());
        };
        // An enumerator is an `int`, whatever holds its enum.
        if matches!(ty, Type::Tagged(Tag::Enum, _)) && i32::try_from(*value).is_ok() {
            return Ok((*value, Scalar::Int));
        }
        let scalar = self.holder(ty).ok_or_else(not_integer)?;
        Ok((
            *value,
            if scalar.bytes() < 4 {
                Scalar::Int
            } else {
                scalar
            },
        ))
    }

    fn unary(&self, operator: &str, operand: &Constant) -> Result<Constant> {
        if let ("-", Constant::Float(value)) = (operator, operand) {
            return Ok(Constant::Float(-value));
        }
        let (value, scalar) = self.promoted(operand)?;
        Ok(match operator {
            "-" => integer(-value, scalar),
            "~" => integer(!value, scalar),
            "!" => integer((value == 0).into(), Scalar::Int),
            _ => integer(value, scalar),
        })
    }
}

fn binary(operator: &str, left: (i128, Scalar), right: (i128, Scalar)) -> Result<Constant> {
    let scalar = common_type(left.1, right.1);
    let (a, b) = (wrap(left.0, scalar), wrap(right.0, scalar));
    let truth = |holds: bool| Ok(integer(holds.into(), Scalar::Int));
    let value = match operator {
        "<<" | ">>" if !(0..i128::from(left.1.bytes() * 8)).contains(&right.0) => {
            return Err(SyntaxError::new(
                "it shifts by more than the width of its type",
            ));
        }
        "<<" => return Ok(integer(left.0 << right.0, left.1)),
        ">>" => return Ok(integer(left.0 >> right.0, left.1)),
        "/" | "%" if b == 0 => return Err(SyntaxError::new("it divides by zero")),
        "+" => a + b,
        "-" => a - b,
        "*" => a.wrapping_mul(b),
        "/" => a / b,
        "%" => a % b,
        "&" => a & b,
        "|" => a | b,
        "^" => a ^ b,
        "==" => return truth(a == b),
        "!=" => return truth(a != b),
        "<" => return truth(a < b),
        "<=" => return truth(a <= b),
        ">" => return truth(a > b),
        ">=" => return truth(a >= b),
        "&&" => return truth(a != 0 && b != 0),
        "||" => return truth(a != 0 || b != 0),
        _ => {
            return Err(SyntaxError::new(format!(
                "`{operator}` is not a C operator"
            )));
        }
    };
    Ok(integer(value, scalar))
}

/// C's usual arithmetic conversions: the wider type, and at equal width the unsigned one.
fn common_type(a: Scalar, b: Scalar) -> Scalar {
    let rank = |scalar: Scalar| (scalar.bytes(), !scalar.is_signed());
    if rank(b) > rank(a) { b } else { a }
}

/// `value` as `scalar` would hold it.
pub(crate) fn wrap(value: i128, scalar: Scalar) -> i128 {
    let spare = 128 - scalar.bytes() * 8;
    if scalar.is_signed() {
        (value << spare) >> spare
    } else {
        ((value << spare).cast_unsigned() >> spare).cast_signed()
    }
}

fn integer(value: i128, scalar: Scalar) -> Constant {
    Constant::Integer {
        value: wrap(value, scalar),
        ty: Type::Scalar(scalar),
    }
}

/// The grammar takes a leading sign as part of the number.
fn number(text: &str) -> Result<Constant> {
    let digits = text.trim_start_matches(['-', '+']);
    match (integer_literal(digits), text.starts_with('-')) {
        (
            Ok(Constant::Integer {
                value,
                ty: Type::Scalar(scalar),
            }),
            true,
        ) => Ok(integer(-value, scalar)),
        (Ok(literal), _) => Ok(literal),
        (Err(cause), _) => {
            let float = match text.strip_suffix(['f', 'F']) {
                Some(single) => single.parse::<f32>().ok().map(f64::from),
                None => text.parse().ok(),
            };
            let float = float.filter(|value| value.is_finite() && text.contains(['.', 'e', 'E']));
            float.map(Constant::Float).ok_or(cause)
        }
    }
}

pub(crate) fn integer_literal(text: &str) -> Result<Constant> {
    let invalid = || SyntaxError::new(format!("`{text}` is not an integer that C can hold"));
    let lower = text.to_ascii_lowercase();
    let (digits, suffix) = lower.split_at(lower.trim_end_matches(['u', 'l']).len());
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        [b'0', _, ..] => (8, digits),
        _ => (10, digits),
    };
    if digits.starts_with('+') {
        return Err(invalid());
    }
    let value = i128::from(u64::from_str_radix(digits, radix).map_err(|_| invalid())?);
    let (unsigned, long) = (suffix.contains('u'), suffix.contains('l'));
    // `long` is taken as `long long`, so that the value is the same on every target.
    [
        Scalar::Int,
        Scalar::UnsignedInt,
        Scalar::LongLong,
        Scalar::UnsignedLongLong,
    ]
    .into_iter()
    .filter(|scalar| !(long && scalar.bytes() < 8 || unsigned && scalar.is_signed()))
    .filter(|scalar| unsigned || radix != 10 || *scalar != Scalar::UnsignedInt)
    .find(|scalar| wrap(value, *scalar) == value)
    .map(|scalar| integer(value, scalar))
    .ok_or_else(invalid)
}
