(function_item name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(function_signature_item name: (_) @name parameters: (_) @parameters) @function
(closure_expression body: (_) @body) @closure
(struct_item name: (_) @name) @class
(enum_item name: (_) @name) @class
(trait_item name: (_) @name) @class
(impl_item trait: (_)? @base type: (_) @name) @class
(attribute_item) @decorator
(parameter pattern: (identifier) @name) @parameter

(if_expression condition: (_) @condition consequence: (_) @body) @if
(if_expression alternative: (else_clause (_) @otherwise)) @if
(let_declaration pattern: (_) @unmatched value: (_) @condition alternative: (_) @body) @if
(match_expression value: (_) @subject) @switch
(match_arm pattern: (_) @pattern value: (_) @body) @case
(match_arm pattern: (match_pattern condition: (_) @guard)) @case
[(for_expression) (while_expression) (loop_expression)] @loop

(return_expression (_)? @value) @return
(try_expression (_) @value) @propagate
(continue_expression) @continue
(break_expression) @break
(let_declaration pattern: (_) @target value: (_) @value !alternative) @assign
(assignment_expression left: (_) @target right: (_) @value) @assign
(const_item name: (_) @target value: (_) @value) @assign
(compound_assignment_expr) @other
(call_expression function: (identifier) @name arguments: (_) @arguments) @call
(call_expression function: (field_expression value: (_) @receiver field: (_) @name) arguments: (_) @arguments) @call
(call_expression function: (scoped_identifier path: (_) @receiver name: (_) @name) arguments: (_) @arguments) @call
(macro_invocation macro: (_) @name (token_tree) @arguments) @call
[(line_comment) (block_comment)] @comment
