import { MarkingPage } from "marking";

history.replaceState(null, "", location.pathname + location.hash); // The cookie has the token now.
new MarkingPage().start();
