(method_declaration name: (_) @name parameters: (_) @parameters body: (_)? @body) @function
(constructor_declaration name: (_) @name parameters: (_) @parameters body: (_) @body) @function
(lambda_expression body: (_) @body) @closure
(object_creation_expression (class_body) @closure)
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(class_declaration superclass: (superclass (_) @base)) @class
(_ interfaces: (super_interfaces (type_list (_) @base))) @class
(interface_declaration (extends_interfaces (type_list (_) @base))) @class
[(annotation) (marker_annotation)] @decorator
(formal_parameter name: (_) @name) @parameter

(if_statement condition: (_) @condition consequence: (_) @body) @if
(if_statement alternative: (_) @otherwise) @if
(switch_expression condition: (_) @subject) @switch
(switch_block_statement_group (switch_label (_)? @pattern)) @case
(switch_rule (switch_label (_)? @pattern) (_) @body .) @case
(try_statement body: (_) @body) @try
(try_with_resources_statement body: (_) @body) @try
(catch_clause (catch_formal_parameter (catch_type) @type) body: (_) @body) @catch
(finally_clause) @finally
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(ternary_expression) @maybe

(return_statement (_)? @value) @return
(throw_statement (_) @value) @raise
(continue_statement) @continue
(break_statement) @break
(variable_declarator name: (_) @target value: (_) @value) @assign
(assignment_expression left: (_) @target operator: "=" right: (_) @value) @assign
(assignment_expression operator: ["+=" "-=" "|=" "&=" "*="]) @other
(update_expression) @other
(method_invocation object: (_)? @receiver name: (_) @name arguments: (_) @arguments) @call
(object_creation_expression type: (_) @name arguments: (_) @arguments) @call
(method_reference (_) @receiver (identifier) @name .) @call
[(line_comment) (block_comment)] @comment
