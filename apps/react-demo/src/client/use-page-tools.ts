import { registerPageTools } from "@x/page-tools";
import { useEffect, useEffectEvent } from "react";
import { useNavigate } from "react-router";

/** Registers the tools that read, navigate and fill any page, and hands them the router. */
export function usePageTools(): void {
  const navigate = useNavigate();
  const open = useEffectEvent((path: string) => navigate(path));
  useEffect(() => {
    const mounted = new AbortController();
    void registerPageTools({ signal: mounted.signal, navigate: (path) => open(path) });
    return () => mounted.abort();
  }, []);
}
