/** Signs in the engine's own users. An application with its own sign-in leaves this package out. */
@NullMarked
package org.tokenway.web.signin;

import org.jspecify.annotations.NullMarked;
