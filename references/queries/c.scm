(function_definition declarator: (function_declarator declarator: (_) @name parameters: (_) @parameters) body: (_) @body) @function
(function_definition declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name parameters: (_) @parameters)) body: (_) @body) @function
(parameter_declaration declarator: [(identifier) @name (pointer_declarator declarator: (identifier) @name)]) @parameter

(if_statement condition: (_) @condition consequence: (_) @body) @if
(if_statement alternative: (else_clause (_) @otherwise .)) @if
(switch_statement condition: (_) @subject) @switch
(case_statement value: (_)? @pattern) @case
[(for_statement) (while_statement) (do_statement)] @loop
(conditional_expression) @maybe

(return_statement (_)? @value) @return
(continue_statement) @continue
(break_statement) @break
(goto_statement label: (_) @value) @goto
(init_declarator declarator: (_) @target value: (_) @value) @assign
(assignment_expression left: (_) @target operator: "=" right: (_) @value) @assign
(assignment_expression operator: ["+=" "-=" "|=" "&=" "*="]) @other
(preproc_def name: (_) @target value: (_) @value) @assign
(update_expression) @other
(call_expression function: (identifier) @name arguments: (_) @arguments) @call
(call_expression function: (field_expression argument: (_) @receiver field: (_) @name) arguments: (_) @arguments) @call
(comment) @comment
