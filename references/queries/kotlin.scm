(function_declaration name: (_) @name (function_value_parameters) @parameters (function_body)? @body) @function
(class_declaration name: (_) @name) @class
(object_declaration name: (_) @name) @class
(class_declaration (delegation_specifiers (delegation_specifier) @base)) @class
[(lambda_literal) (object_literal)] @closure
(annotation) @decorator
(parameter . (identifier) @name) @parameter

(if_expression condition: (_) @condition . (_) @body) @if
(if_expression "else" . (_) @otherwise) @if
(binary_expression left: (_) @condition @absent "?:" right: [(return_expression) (throw_expression)] @body) @if
(when_expression) @maybe
(try_expression . (block) @body) @try
(catch_block (user_type) @type (block) @body) @catch
(finally_block) @finally
[(for_statement) (while_statement) (do_while_statement)] @loop

(return_expression (_)? @value) @return
(throw_expression (_) @value) @raise
(property_declaration (variable_declaration . (identifier) @target) "=" (_) @value) @assign
(assignment left: (_) @target "=" right: (_) @value) @assign
(call_expression . (identifier) @name (value_arguments) @arguments) @call
(call_expression . (navigation_expression . (_) @receiver (identifier) @name .) (value_arguments) @arguments) @call
[(line_comment) (block_comment)] @comment
