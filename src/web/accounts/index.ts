export { CallbackPage } from "./callback-page.tsx";
export { LoginPage } from "./login-page.tsx";
export { SignupPage } from "./signup-page.tsx";
export { ArrivalNotice } from "./arrival-notice.tsx";
export { ForgotPasswordPage, ResetPasswordPage } from "./password-pages.tsx";
export { SecurityCard } from "./security-card.tsx";
