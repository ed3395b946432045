import type { GradeContext } from "./task-modules.ts";

/** An HTTP request from code in the sandbox. */
export interface ServiceRequest {
  method: string;
  path: string;
  query: URLSearchParams;
  body: string;
}

export interface ServiceReply {
  status: number;
  /** The content type. */
  type: string;
  body: string;
}

export type ServiceHandler = (request: ServiceRequest) => ServiceReply | Promise<ServiceReply>;

/** The default export of the module that `services.module` names. It is called once for each task. */
export type Service = (
  context: Pick<GradeContext, "manifest" | "profile" | "taskDir" | "publicDir" | "hiddenDir">,
) => Promise<ServiceHandler>;
